import { type RoomChange, rooms } from '@coldspot/contracts';
import { type CallClient, log } from '@coldspot/platform';
import type { Connection } from './connection';
import { FanOut } from './fan-out';
import type { Frames } from './frames';
import { type Reader, toDelivery } from './reader';

/**
 * Hands one room's changes to this replica's readers, each once and in order. Broadcasts from
 * several chat replicas can overtake each other or be lost; on any gap, it asks chat instead.
 */
export class RoomFeed {
  readonly readers = new Map<Connection, Reader>();
  private readonly fanOut = new FanOut();
  /** The last version handed over; undefined until the feed has started. */
  private version?: number;
  private latestKnown = 0;
  private catchingUp = false;

  constructor(
    readonly room: number,
    private readonly calls: CallClient,
  ) {}

  /** Once this resolves, every later change will be handed over. */
  async start(): Promise<void> {
    if (this.version !== undefined) return;
    const [found] = await this.calls.send(rooms.versions, { rooms: [{ room: this.room }] });
    this.version ??= found?.version ?? 0;
    this.reach(this.version);
  }

  notice(change: RoomChange): void {
    if (change.version - 1 === this.version) this.handOver(change);
    else this.reach(change.version);
  }

  /** Says that the room is at least at this version. */
  reach(version: number): void {
    this.latestKnown = Math.max(this.latestKnown, version);
    if (this.catchingUp) return;
    this.catchingUp = true;
    // If chat is away, the next look at the room's version tries again.
    this.catchUp().catch((err: unknown) => log.debug({ err }, 'A room could not catch up'));
  }

  /** For a frame that is no change, and so has no place in their order. */
  tell(readers: Reader[], frames: Frames): void {
    const connections = readers.map(({ connection }) => connection);
    for (const connection of connections) connection.queue(frames);
    this.fanOut.add(connections);
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.version !== undefined && this.version < this.latestKnown) {
        const from = this.version;
        const page = await this.calls.send(rooms.changes, { room: this.room, version: from });
        if (page.version <= from) return;
        for (const change of page.changes) if (change.version > this.version) this.handOver(change);
        this.version = Math.max(this.version, page.version);
      }
    } finally {
      this.catchingUp = false;
    }
  }

  private handOver(change: RoomChange): void {
    this.version = change.version;
    const delivery = toDelivery(change);
    for (const reader of this.readers.values()) reader.deliver(delivery);
    this.fanOut.add(this.readers.keys());
  }
}
