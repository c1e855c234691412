import { join } from 'node:path';
import { ROOT } from '../files';
import { pathOf } from '../programs/install';
import { LOOPBACK } from '../stack/ports';
import type { Stack } from '../stack/stack';
import { assertReachable } from './reachable';

/** Returns its URL. */
export async function startNats(stack: Stack): Promise<string> {
  const { NATS_URL } = stack.settings;
  if (NATS_URL) return assertReachable('NATS_URL', NATS_URL, 4222);

  const port = await stack.ports.take();
  const password = stack.secrets('nats');
  await stack.supervisor.run('server', {
    name: 'nats',
    command: pathOf(stack.programs, 'nats'),
    args: ['--config', join(ROOT, 'infra/nats/nats.conf')],
    env: {
      NATS_LISTEN: `"${LOOPBACK}:${port}"`,
      NATS_PASSWORD: `"${password}"`,
      NATS_STORE_DIR: '"nats"',
    },
    port,
    probe: `nats://${LOOPBACK}:${port}`,
  });
  return `nats://coldspot:${password}@${LOOPBACK}:${port}`;
}
