import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the stacks' own blocks, and the ports that the system hands out.
const PORTS = { first: 11_000, end: 20_000 };

/**
 * A TCP port that no other test is given while this process lives, even while nothing listens on
 * it, as during a restart. The UDP port of the same number marks it as taken.
 */
export async function freePort(): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    const port = randomInt(PORTS.first, PORTS.end);
    const marker = createSocket('udp4').unref();
    try {
      await once(marker.bind(port, '127.0.0.1'), 'listening');
      const trial = createServer().listen(port, '127.0.0.1');
      await once(trial, 'listening');
      await once(trial.close(), 'close');
      return port;
    } catch (error) {
      marker.close();
      if (attempt === 100) throw error;
    }
  }
}
