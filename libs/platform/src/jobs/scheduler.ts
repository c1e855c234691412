import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../database/database';
import { Loop } from '../program/loop';
import { type MarkedMethod, MarkedMethods } from '../program/marked-methods';
import { EVERY } from './every';

/** Runs the methods marked with `@Every`. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private loops: Loop[] = [];

  constructor(
    private readonly database: Database,
    private readonly methods: MarkedMethods,
  ) {}

  onApplicationBootstrap(): void {
    this.loops = this.methods
      .find<number>(EVERY)
      .map((job) => new Loop(job.name, job.mark, () => this.runAlone(job)));
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private runAlone({ name, invoke }: MarkedMethod<number>): Promise<unknown> {
    return this.database.transaction(async (work) => {
      const [lock] = await work.db.query<{ taken: boolean }[]>(
        "SELECT pg_try_advisory_xact_lock(hashtext(current_schema() || '.' || $1)) AS taken",
        [name],
      );
      return lock?.taken && invoke(work);
    });
  }
}
