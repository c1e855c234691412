import { allCalls, audienceOf, type Call, replyBroadcasts } from '@coldspot/contracts';
import { Broadcasts, counter } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { Changes } from '../redis/changes';
import type { SessionRequest } from '../sessions/session.guard';
import type { ReadyReply } from './ready-reply';

/** Bounds how late a change shows that no gateway heard of: an event's, or the clock's. */
const LIFETIME_MS = 1000;
const MAX_BYTES = 16 * 1024 * 1024;
const BYTES_OF_AN_ENTRY = 1024;

const SHARING_SERVICES = new Set(allCalls().flatMap(({ shared, owner }) => (shared ? owner : [])));

const lookups = counter('reply_cache_total', 'Look-ups of shared replies', ['result']);

interface Entry {
  stamp: string;
  askedAt: number;
  reply: Promise<ReadyReply>;
}

/** A browser says so on a hard reload. */
function wantsFresh({ headers }: Request): boolean {
  return headers['cache-control']?.includes('no-cache') ?? false;
}

/** Replies to `shared` calls, by audience and address. Requests that miss together ask once. */
@Injectable()
export class ReplyCache {
  private readonly entries = new LRUCache<string, Entry>({ maxSize: MAX_BYTES });

  constructor(
    private readonly changes: Changes,
    broadcasts: Broadcasts,
  ) {
    broadcasts.subscribe(replyBroadcasts.repliesOutdated, () => this.entries.clear());
  }

  async replyTo(request: SessionRequest, ask: () => Promise<ReadyReply>): Promise<ReadyReply> {
    const stamp = (await this.changes.asOf(request))?.replies;
    if (!stamp) return ask();

    const key = `${audienceOf(request.user ?? null)} ${request.originalUrl}`;
    const now = performance.now();
    const kept = this.entries.get(key);
    const isHit = kept?.stamp === stamp && now - kept.askedAt < LIFETIME_MS && !wantsFresh(request);
    lookups.inc({ result: isHit ? 'hit' : 'miss' });
    return isHit ? kept.reply : this.keep(key, { stamp, askedAt: now, reply: ask() });
  }

  /** Any write to a service drops all shared replies, so no handler can forget to. */
  async dropAfter(call: Call): Promise<void> {
    if (call.route?.method === 'GET' || !SHARING_SERVICES.has(call.owner)) return;
    // A replica that still reaches Redis is then late by the lifetime at most.
    await this.changes.note('replies').catch(() => undefined);
  }

  private async keep(key: string, entry: Entry): Promise<ReadyReply> {
    const size = BYTES_OF_AN_ENTRY + key.length;
    const isKept = (): boolean => this.entries.peek(key) === entry;
    this.entries.set(key, entry, { size });
    try {
      const reply = await entry.reply;
      // A copy, because the cache does not weigh again a value that it already holds.
      if (isKept()) this.entries.set(key, { ...entry }, { size: size + reply.bytesHeld });
      return reply;
    } catch (error) {
      if (isKept()) this.entries.delete(key);
      throw error;
    }
  }
}
