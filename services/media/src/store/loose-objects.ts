import { generalErrors } from '@coldspot/contracts';
import { Database, Loop, notPausedByBackup, type Work } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { In, Raw } from 'typeorm';
import { LooseObject } from './loose-object.entity';
import { type Content, ObjectStore } from './object-store';

export interface NewObject {
  key: string;
  content: Content;
  type: string;
}

const BATCH = 40;
const INTERVAL_MS = 10_000;
/** Far longer than a write can take, even one that lands after it was given up on. */
const WRITE_SECONDS = 600;
const RETRY_SECONDS = 10;

/**
 * The store has no transactions, so an object that no file owns is always listed here: from before
 * it is written, and again from when its file goes. No crash can then leave one behind.
 */
@Injectable()
export class LooseObjects implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Removing loose objects', INTERVAL_MS, () =>
    this.database.transaction((work) => this.removeDue(work)),
  );

  constructor(
    private readonly database: Database,
    private readonly store: ObjectStore,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  /** Stores objects, which will be removed again unless they are adopted. */
  async write(objects: NewObject[]): Promise<void> {
    const keys = objects.map(({ key }) => key);
    await this.database.transaction((work) => this.schedule(work, keys, WRITE_SECONDS));
    await Promise.all(objects.map(({ key, content, type }) => this.store.put(key, content, type)));
  }

  async adopt({ db }: Work, keys: string[]): Promise<void> {
    const removeAt = Raw((column) => `${column} > clock_timestamp()`);
    const { affected } = await db.delete(LooseObject, { key: In(keys), removeAt });
    if (affected !== keys.length) throw generalErrors.unavailable();
  }

  async discard(work: Work, keys: string[]): Promise<void> {
    await this.schedule(work, keys, 0);
    work.afterCommit(() => this.loop.wake());
  }

  private async schedule({ db }: Work, keys: string[], seconds: number): Promise<void> {
    await db.query(
      `INSERT INTO loose_objects (key, remove_at)
       SELECT unnest($1::text[]), clock_timestamp() + make_interval(secs => $2)
       ON CONFLICT (key) DO UPDATE SET remove_at = excluded.remove_at`,
      [keys, seconds],
    );
  }

  private async removeDue(work: Work): Promise<boolean> {
    const due = await work.db.query<{ key: string }[]>(
      `SELECT key FROM loose_objects WHERE remove_at <= now() AND ${notPausedByBackup('removal')}
       ORDER BY remove_at LIMIT $1 FOR UPDATE SKIP LOCKED`,
      [BATCH],
    );
    if (due.length === 0) return false;
    const keys = due.map(({ key }) => key);
    const results = await Promise.allSettled(keys.map((key) => this.store.remove(key)));
    const failed = keys.filter((_, index) => results[index]?.status === 'rejected');
    await work.db.delete(LooseObject, { key: In(keys) });
    await this.schedule(work, failed, RETRY_SECONDS);
    return due.length === BATCH && failed.length === 0;
  }
}
