import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export interface Order {
  url: string;
  /** Each connection asks for these in turn. */
  paths: string[];
  /** The headers of each connection. */
  people: Record<string, string>[];
  seconds: number;
}

export class Load {
  private readonly process = fork(join(__dirname, 'load-process.mjs'), {
    // For a share of the processors like a server's. It ends when its channel closes.
    detached: true,
    execArgv: [],
  });

  async requestsPerSecond(order: Order): Promise<number> {
    this.process.send(order);
    const [{ perSecond, failed }] = (await once(this.process, 'message')) as [
      { perSecond: number; failed: number },
    ];
    if (failed > 0) throw new Error(`${failed} requests to ${order.url} failed`);
    return perSecond;
  }

  stop(): void {
    this.process.kill();
  }
}
