import type { ServerFrame } from '@coldspot/contracts';
import { Sender } from 'ws';

const TEXT = { fin: true, opcode: 1, mask: false, readOnly: true, rsv1: false };

/**
 * One or more WebSocket frames, as they go on the wire. Sockets that wait for the same frames hold
 * the same object, so a burst is encoded and joined once for a whole room.
 */
export class Frames {
  private joined?: Buffer;
  private longer?: Map<Frames, Frames>;

  private constructor(
    private readonly last: Buffer,
    private readonly earlier?: Frames,
  ) {}

  static of(frame: ServerFrame): Frames {
    return new Frames(Buffer.concat(Sender.frame(Buffer.from(JSON.stringify(frame)), TEXT)));
  }

  get bytes(): Buffer {
    if (!this.earlier) return this.last;
    if (!this.joined) {
      const parts = [this.last];
      for (let each: Frames | undefined = this.earlier; each; each = each.earlier) {
        parts.push(each.last);
      }
      this.joined = Buffer.concat(parts.reverse());
    }
    return this.joined;
  }

  followedBy(next: Frames): Frames {
    let both = this.longer?.get(next);
    if (!both) {
      both = new Frames(next.bytes, this);
      (this.longer ??= new Map()).set(next, both);
    }
    return both;
  }
}
