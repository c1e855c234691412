import { setTimeout as delay } from 'node:timers/promises';
import {
  CHAT_LIMITS,
  GLOBAL_ROOM,
  messages,
  roomBroadcasts,
  rooms,
  SOCKET_LIMITS,
  socketErrors,
} from '@coldspot/contracts';
import { Broadcasts, CallClient, Loop, toApiError } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Connection } from './connection';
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
  private readonly joined = new WeakMap<Connection, Set<number>>();
  private readonly versionChecks = new Loop('Following chat', VERSION_CHECK_MS, () =>
    this.compareVersions(),
  );

  constructor(
    private readonly calls: CallClient,
    private readonly broadcasts: Broadcasts,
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
    const own = this.joined.get(connection) ?? new Set<number>();
    const others = [...own].filter((each) => each !== GLOBAL_ROOM && each !== room);
    if (others.length >= SOCKET_LIMITS.rooms) throw socketErrors.too_many_rooms();
    this.joined.set(connection, own.add(room));

    const feed = this.feeds.get(room) ?? new RoomFeed(room, this.calls);
    const reader = new Reader(connection);
    this.feeds.set(room, feed);
    feed.readers.set(connection, reader);
    void this.admit(feed, reader);
  }

  leave(connection: Connection, room: number): void {
    this.joined.get(connection)?.delete(room);
    const feed = this.feeds.get(room);
    if (!feed?.readers.delete(connection)) return;
    if (feed.readers.size === 0) this.feeds.delete(room);
    this.presence.changed(feed);
  }

  leaveAll(connection: Connection): void {
    for (const room of this.joined.get(connection) ?? []) this.leave(connection, room);
  }

  /** Keeps trying while a service is away, so that the socket's other uses go on meanwhile. */
  private async admit(feed: RoomFeed, reader: Reader): Promise<void> {
    const { connection } = reader;
    const isWanted = (): boolean => feed.readers.get(connection) === reader;
    for (let attempt = 1; isWanted(); attempt++) {
      try {
        reader.forgetHeld();
        await feed.start();
        await this.greet(feed.room, reader);
        if (isWanted()) this.presence.changed(feed);
        return;
      } catch (thrown) {
        const error = toApiError(thrown);
        const isPassing = error.status === 503;
        if (attempt === 1 || !isPassing) {
          const data = { ...error.toJSON(), locationId: locationIdOf(feed.room) };
          connection.send({ type: 'error', data });
        }
        if (isPassing) await delay(REJOIN_MS);
        else if (isWanted()) this.leave(connection, feed.room);
      }
    }
  }

  private async greet(room: number, reader: Reader): Promise<void> {
    const { caller } = reader.connection.peer;
    if (room === GLOBAL_ROOM) {
      const limit = CHAT_LIMITS.recentMessages;
      const { items } = await this.calls.send(messages.global, { limit }, { caller });
      reader.greet({ type: 'recent_messages', data: items }, items[0]?.id);
    } else {
      await this.calls.send(rooms.enter, { locationId: room }, { caller });
      reader.greet({ type: 'subscribed', data: { locationId: room } });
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
