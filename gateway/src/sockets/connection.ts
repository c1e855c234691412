import { type Caller, CLOSE_CODES, type ServerFrame, SOCKET_LIMITS } from '@coldspot/contracts';
import { counter } from '@coldspot/platform';
import type { WebSocket } from 'ws';

const FLOOD_WINDOW_MS = 10_000;
/** A reader this far behind is dropped. It reconnects, and loads what it missed over HTTP. */
const MOST_BUFFERED_BYTES = 1024 * 1024;

const dropped = counter('sockets_dropped_total', 'WebSockets cut off for reading too slowly');

/** Who opened a socket. */
export interface Peer {
  /** The account's id, or a guest's network. */
  who: string;
  caller: Caller | null;
  tokenHash?: string;
}

export const encodeFrame = (frame: ServerFrame): Buffer => Buffer.from(JSON.stringify(frame));

/** One open socket, and the limits that keep it from harming the others. */
export class Connection {
  private answered = true;
  private window = { startedAt: 0, frames: 0 };

  constructor(
    private readonly socket: WebSocket,
    readonly peer: Peer,
  ) {
    socket.on('pong', () => (this.answered = this.admitFrame()));
    socket.on('ping', () => this.admitFrame());
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A frame that many will get is encoded once, and passed as bytes. */
  send(frame: ServerFrame | Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > MOST_BUFFERED_BYTES) {
      dropped.inc();
      this.socket.terminate();
    } else {
      this.socket.send(Buffer.isBuffer(frame) ? frame : encodeFrame(frame), { binary: false });
    }
  }

  close(reason: keyof typeof CLOSE_CODES): void {
    this.socket.close(CLOSE_CODES[reason], reason);
  }

  /** Counts a frame from the client, and closes the socket if it is one too many. */
  admitFrame(): boolean {
    const now = Date.now();
    if (now - this.window.startedAt > FLOOD_WINDOW_MS) this.window = { startedAt: now, frames: 0 };
    if (++this.window.frames > SOCKET_LIMITS.frames) this.close('flooding');
    return this.isOpen;
  }

  /** Drops a peer that has not answered since the last beat. */
  beat(): void {
    if (this.answered) this.socket.ping();
    else this.socket.terminate();
    this.answered = false;
  }
}
