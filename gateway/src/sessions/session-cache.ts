import { setTimeout as delay } from 'node:timers/promises';
import { type Caller, sessions, socketBroadcasts } from '@coldspot/contracts';
import { Broadcasts, CallClient } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { RedisConnection } from '../redis/redis-connection';

const LIFETIME_MS = 3000;

/**
 * Whose session a token is. An entry expires `LIFETIME_MS` after identity was *asked*, so one that
 * was read before a change, even by a request that is still running, is gone that long after it.
 * For as long, a mark on the account has every replica pass its entries by.
 */
@Injectable()
export class SessionCache {
  constructor(
    private readonly redis: RedisConnection,
    private readonly calls: CallClient,
    private readonly broadcasts: Broadcasts,
  ) {}

  async callerOf(tokenHash: string): Promise<Caller | null> {
    const cached = await this.read(tokenHash).catch(() => null);
    if (cached) return cached;

    const askedAt = performance.now();
    const { caller } = await this.calls.send(sessions.check, { tokenHash });
    const remaining = Math.floor(LIFETIME_MS - (performance.now() - askedAt));
    if (caller && remaining > 0) {
      this.redis
        .set(`session:${tokenHash}`, JSON.stringify(caller), 'PX', remaining)
        .catch(() => 0);
    }
    return caller;
  }

  /** Once this resolves, no replica goes by what it knew of these accounts, and their sockets are told. */
  async forget(userIds: string[] = []): Promise<void> {
    if (userIds.length === 0) return;
    try {
      await Promise.all(userIds.map((id) => this.redis.set(`stale:${id}`, 1, 'PX', LIFETIME_MS)));
    } catch {
      // Another replica may still reach Redis, so the only sure way is to outlast its entries.
      await delay(LIFETIME_MS);
    }
    this.broadcasts.publish(socketBroadcasts.callersChanged, { userIds });
  }

  private async read(tokenHash: string): Promise<Caller | null> {
    const entry = await this.redis.get(`session:${tokenHash}`);
    if (!entry) return null;
    const caller = JSON.parse(entry) as Caller;
    return (await this.redis.exists(`stale:${caller.id}`)) ? null : caller;
  }
}
