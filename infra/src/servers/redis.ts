import { join } from 'node:path';
import { writePrivate } from '../files';
import { pathOf } from '../programs/install';
import { LOOPBACK } from '../stack/ports';
import type { Stack } from '../stack/stack';

/** Returns its URL. It holds only what can be lost, so it saves nothing. */
export async function startRedis(stack: Stack): Promise<string> {
  const { REDIS_URL, DATA_DIR } = stack.settings;
  if (REDIS_URL) return REDIS_URL;

  const port = await stack.ports.take();
  const password = stack.secrets('redis');
  const config = [`bind ${LOOPBACK}`, `port ${port}`, `requirepass ${password}`, 'save ""', ''];
  writePrivate(join(DATA_DIR, 'run/redis.conf'), config.join('\n'));
  await stack.supervisor.run('server', {
    name: 'redis',
    command: pathOf(stack.programs, 'redis'),
    args: ['run/redis.conf'],
    port,
    probe: `redis://${LOOPBACK}:${port}`,
  });
  return `redis://:${password}@${LOOPBACK}:${port}`;
}
