import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';

export interface Talk {
  bursts: number;
  /** Messages that are posted at the same moment. */
  size: number;
  everyMs: number;
}

/** Delays are in milliseconds, from before a message is posted until a socket has read it. */
export interface Heard {
  deliveries: number;
  lost: number;
  p50: number;
  p99: number;
}

/** Many sockets in global chat, or in the baseline's room. */
export class Crowd {
  private readonly process: ChildProcess;

  constructor(url: string, protocol: 'coldspot' | 'socket.io') {
    this.process = fork(join(__dirname, 'crowd-process.mjs'), [new URL(url).port, protocol], {
      // For a share of the processors like a server's. It ends when its channel closes.
      detached: true,
      execArgv: [],
      serialization: 'advanced',
    });
  }

  get pid(): number {
    return this.process.pid ?? 0;
  }

  /** Opens a socket for each, and waits until all are in the room. */
  async join(cookies: string[]): Promise<void> {
    await this.order('join', cookies);
  }

  talk(talk: Talk): Promise<Heard> {
    return this.order('talk', talk);
  }

  leave(): void {
    this.process.kill();
  }

  private order<Answer>(order: string, input: object): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`The crowd could not ${order}`));
      this.process.once('exit', fail).once('message', (answer: Answer) => {
        this.process.off('exit', fail);
        resolve(answer);
      });
      this.process.send({ order, input });
    });
  }
}
