import { join } from 'node:path';
import { renderTemplate, writePrivate } from '../files';
import { pathOf } from '../programs/install';
import { LOOPBACK } from '../stack/ports';
import type { Stack } from '../stack/stack';
import { assertReachable } from './reachable';

/** Returns its URL. */
export async function startNats(stack: Stack): Promise<string> {
  const { NATS_URL, DATA_DIR } = stack.settings;
  if (NATS_URL) return assertReachable('NATS_URL', NATS_URL, 4222);

  const port = await stack.ports.take();
  const password = stack.secrets('nats');
  const values = { LISTEN: `${LOOPBACK}:${port}`, PASSWORD: password, STORE_DIR: 'nats' };
  writePrivate(join(DATA_DIR, 'run/nats.conf'), renderTemplate('nats/nats.conf', values));
  await stack.supervisor.run('server', {
    name: 'nats',
    command: pathOf(stack.programs, 'nats'),
    args: ['--config', 'run/nats.conf'],
    port,
    probe: `nats://${LOOPBACK}:${port}`,
  });
  return `nats://coldspot:${password}@${LOOPBACK}:${port}`;
}
