import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { Loop } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { RedisConnection } from '../redis/redis-connection';
import { encodeFrame } from './connection';
import { locationIdOf, type Reader } from './reader';
import type { RoomFeed } from './room-feed';

const REFRESH_MS = 2000;
/** A crowd that arrives together costs each socket a few frames, not one for each arrival. */
const SHORTEST_GAP_MS = 250;
/** How long the people on a replica that died still count. */
const LIFETIME_MS = 8000;
const REPLICAS_KEY = 'presence:replicas';

/**
 * Counts the people in each room. Every replica keeps its own set in Redis, and the count is their
 * union, so an account with tabs on two replicas is one. Without Redis, a replica counts its own.
 */
@Injectable()
export class Presence implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly replica = randomUUID();
  private readonly feeds = new Map<number, RoomFeed>();
  private readonly outdated = new Set<number>();
  private readonly loop = new Loop('Counting presence', REFRESH_MS, () => this.refresh());

  constructor(private readonly redis: RedisConnection) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    await this.redis.zrem(REPLICAS_KEY, this.replica).catch(() => 0);
  }

  /** Says that somebody joined or left. */
  changed(feed: RoomFeed): void {
    this.feeds.set(feed.room, feed);
    this.outdated.add(feed.room);
    this.loop.wake();
  }

  private async refresh(): Promise<void> {
    if (this.feeds.size === 0) return;
    const replicas = await this.liveReplicas().catch(() => null);
    await Promise.all([...this.feeds.values()].map((feed) => this.refreshRoom(feed, replicas)));
    await delay(SHORTEST_GAP_MS);
  }

  private async liveReplicas(): Promise<string[]> {
    const now = Date.now();
    await this.redis.zadd(REPLICAS_KEY, now + LIFETIME_MS, this.replica);
    await this.redis.zremrangebyscore(REPLICAS_KEY, '-inf', now);
    return this.redis.zrangebyscore(REPLICAS_KEY, now, '+inf');
  }

  private async refreshRoom({ room, readers }: RoomFeed, replicas: string[] | null): Promise<void> {
    if (readers.size === 0) this.feeds.delete(room);
    const present = [...readers.values()].filter(({ isGreeted }) => isGreeted);
    const people = [...new Set(present.map(({ connection }) => connection.peer.who))];
    const shared = replicas && (await this.share(room, people, replicas).catch(() => null));
    if (shared === null && readers.size > 0) this.outdated.add(room);
    announce(room, shared ?? people.length, present);
  }

  private async share(room: number, people: string[], replicas: string[]): Promise<number> {
    const keyOf = (name: string): string => `presence:${room}:${name}`;
    const own = keyOf(this.replica);
    if (this.outdated.delete(room) || !(await this.redis.pexpire(own, LIFETIME_MS))) {
      const rewrite = this.redis.multi().del(own);
      if (people.length > 0) rewrite.sadd(own, people).pexpire(own, LIFETIME_MS);
      await rewrite.exec();
    }
    // Stored, so that only the size of the union comes back.
    const union = keyOf('all');
    const [count] = await Promise.all([
      this.redis.sunionstore(union, replicas.map(keyOf)),
      this.redis.del(union),
    ]);
    return count;
  }
}

function announce(room: number, count: number, readers: Reader[]): void {
  const frame = encodeFrame({ type: 'presence', data: { locationId: locationIdOf(room), count } });
  for (const reader of readers.filter(({ presence }) => presence !== count)) {
    reader.presence = count;
    reader.connection.send(frame);
  }
}
