import { fromNow } from '@coldspot/contracts';
import { counter, Database, isOutage, log, Loop, sqlGauge } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import { type Rendition, type Source, StoredFile } from '../files/stored-file.entity';
import { LooseObjects } from '../store/loose-objects';
import { VideoConverter } from './video-converter';

const INTERVAL_MS = 2000;
/** How soon another replica takes over from one that has died. */
const LEASE_MS = 20_000;
const MOST_ATTEMPTS = 3;

const settled = counter('media_videos_total', 'Videos that were converted or given up on', [
  'outcome',
]);

interface Job {
  name: string;
  source: Source;
  attempts: number;
}

/** Each replica converts one video at a time. The queue is the files that still have a source. */
@Injectable()
export class ConversionQueue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Converting videos', INTERVAL_MS, () => this.convertNext());
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly converter: VideoConverter,
    private readonly looseObjects: LooseObjects,
  ) {}

  onApplicationBootstrap(): void {
    for (const outcome of ['converted', 'failed']) settled.inc({ outcome }, 0);
    sqlGauge(
      this.database,
      'media_videos_waiting',
      'Videos that are not yet converted',
      'SELECT count(*) AS value FROM files WHERE convert_at IS NOT NULL',
    );
    sqlGauge(
      this.database,
      'media_video_wait_seconds',
      'Age of the oldest video that is not yet converted',
      'SELECT extract(epoch FROM now() - min(created_at)) AS value FROM files WHERE convert_at IS NOT NULL',
    );
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    return this.loop.stop();
  }

  wake(): void {
    this.loop.wake();
  }

  private async convertNext(): Promise<boolean> {
    const job = await this.take();
    if (!job) return false;
    const { name, attempts } = job;
    try {
      await this.settle(name, attempts > MOST_ATTEMPTS ? [] : await this.convert(job));
      settled.inc({ outcome: attempts > MOST_ATTEMPTS ? 'failed' : 'converted' });
    } catch (err) {
      if (isOutage(err)) {
        // Not the video's fault, so the attempt does not count.
        await this.reschedule(name, { attempts: attempts - 1, convertAt: fromNow(INTERVAL_MS) });
        throw err;
      }
      log.warn({ err, attempts }, 'A video could not be converted');
      await this.reschedule(name, { convertAt: new Date() });
    }
    return true;
  }

  /** An attempt is counted as it begins, so a video that kills its replica is given up on too. */
  private take(): Promise<Job | null> {
    return this.database.transaction(async ({ db }) => {
      const file = await db.findOne(StoredFile, {
        where: { convertAt: LessThanOrEqual(new Date()) },
        order: { convertAt: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
      if (!file?.source) return null;
      const { name, source } = file;
      const attempts = file.attempts + 1;
      await db.update(StoredFile, { name }, { attempts, convertAt: fromNow(LEASE_MS) });
      return { name, source, attempts };
    });
  }

  private async convert({ name, source }: Job): Promise<Rendition[]> {
    const renew = (): void => {
      // A lease that lapses costs only a second conversion, of which one is thrown away.
      this.reschedule(name, { convertAt: fromNow(LEASE_MS) }).catch(() => undefined);
    };
    const renewal = setInterval(renew, LEASE_MS / 4);
    try {
      return await this.converter.convert(name, source, this.stopping.signal);
    } finally {
      clearInterval(renewal);
    }
  }

  private async reschedule(
    name: string,
    change: { convertAt: Date; attempts?: number },
  ): Promise<void> {
    await this.database.manager.update(StoredFile, { name, convertAt: Not(IsNull()) }, change);
  }

  /** No renditions mark the video as failed. Either way, its source goes. */
  private settle(name: string, renditions: Rendition[]): Promise<void> {
    const keys = renditions.map(({ key }) => key);
    return this.database.transaction(async (work) => {
      const file = await work.db.findOne(StoredFile, {
        where: { name },
        lock: { mode: 'pessimistic_write' },
      });
      // It was deleted meanwhile, or another replica was quicker.
      if (!file?.source) return this.looseObjects.discard(work, keys);
      await this.looseObjects.adopt(work, keys);
      await this.looseObjects.discard(work, [file.source.key]);
      await work.db.update(StoredFile, { name }, { renditions, source: null, convertAt: null });
    });
  }
}
