import { setTimeout as delay } from 'node:timers/promises';
import {
  GLOBAL_ROOM,
  roomBroadcasts,
  rooms,
  SOCKET_LIMITS,
  socketErrors,
} from '@coldspot/contracts';
import { Broadcasts, CallClient, Loop, toApiError } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Connection } from './connection';
import { Greetings } from './greetings';
import { Presence } from './presence';
import { locationIdOf, Reader } from './reader';
import { RoomFeed } from './room-feed';

/** A lost broadcast with none after it leaves no gap to see, so versions are also compared. */
const VERSION_CHECK_MS = 2000;
const REJOIN_MS = 1000;

/** Which sockets are in which chat room. */
@Injectable()
export class Rooms implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly feeds = new Map<number, RoomFeed>();
  /** Location rooms only, so that the many sockets that are in none take no memory here. */
  private readonly joined = new Map<Connection, number[]>();
  private readonly versionChecks = new Loop('Following chat', VERSION_CHECK_MS, () =>
    this.compareVersions(),
  );

  constructor(
    private readonly calls: CallClient,
    private readonly broadcasts: Broadcasts,
    private readonly greetings: Greetings,
    private readonly presence: Presence,
  ) {}

  onApplicationBootstrap(): void {
    this.broadcasts.subscribe(roomBroadcasts.changed, (change) =>
      this.feeds.get(change.room)?.notice(change),
    );
    this.versionChecks.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.versionChecks.stop();
  }

  /** Joining again starts afresh, with a new greeting. */
  join(connection: Connection, room: number): void {
    if (room !== GLOBAL_ROOM) {
      const others = this.locationsOf(connection).filter((each) => each !== room);
      if (others.length >= SOCKET_LIMITS.rooms) throw socketErrors.too_many_rooms();
      this.joined.set(connection, [...others, room]);
    }

    const feed = this.feeds.get(room) ?? new RoomFeed(room, this.calls);
    const reader = new Reader(connection);
    this.feeds.set(room, feed);
    feed.readers.set(connection, reader);
    void this.admit(feed, reader);
  }

  leave(connection: Connection, room: number): void {
    const others = this.locationsOf(connection).filter((each) => each !== room);
    if (others.length > 0) this.joined.set(connection, others);
    else this.joined.delete(connection);
    const feed = this.feeds.get(room);
    if (!feed?.readers.delete(connection)) return;
    if (feed.readers.size === 0) this.feeds.delete(room);
    this.presence.changed(feed);
  }

  leaveAll(connection: Connection): void {
    for (const room of [GLOBAL_ROOM, ...this.locationsOf(connection)]) this.leave(connection, room);
  }

  /** For a caller who may see less than before. Each room is silent until it has let them in again. */
  rejoinLocations(connection: Connection): void {
    for (const room of this.locationsOf(connection)) this.join(connection, room);
  }

  private locationsOf(connection: Connection): number[] {
    return this.joined.get(connection) ?? [];
  }

  /** Keeps trying while a service is away, so that the socket's other uses go on meanwhile. */
  private async admit(feed: RoomFeed, reader: Reader): Promise<void> {
    const { connection } = reader;
    const isWanted = (): boolean => feed.readers.get(connection) === reader;
    for (let attempt = 1; isWanted(); attempt++) {
      try {
        reader.forgetHeld();
        await feed.start();
        const greeting = await this.greetings.for(feed.room, connection.peer.caller);
        if (!isWanted()) return;
        reader.greet(greeting);
        this.presence.changed(feed);
        return;
      } catch (thrown) {
        if (!isWanted()) return;
        const error = toApiError(thrown);
        const isPassing = error.status === 503;
        if (attempt === 1 || !isPassing) {
          const data = { ...error.toJSON(), locationId: locationIdOf(feed.room) };
          connection.send({ type: 'error', data });
        }
        if (isPassing) await delay(REJOIN_MS);
        else this.leave(connection, feed.room);
      }
    }
  }

  private async compareVersions(): Promise<void> {
    if (this.feeds.size === 0) return;
    const open = Array.from(this.feeds.keys(), (room) => ({ room }));
    for (const { room, version } of await this.calls.send(rooms.versions, { rooms: open })) {
      this.feeds.get(room)?.reach(version);
    }
  }
}
