import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { notPausedByBackup } from '../database/backup-locks';
import { Bus } from '../nats/bus';
import { Loop } from '../program/loop';
import { ensureEventStream, type EventMessage, eventSubject } from './event-stream';

const BATCH = 100;

/** Moves committed events from the outbox table to JetStream, at least once. */
@Injectable()
export class OutboxRelay implements OnApplicationBootstrap, OnModuleDestroy {
  // A commit wakes the loop; the interval picks up what a dead replica or an outage left behind.
  private readonly loop = new Loop('Publishing events', 1000, () => this.publishBatch());
  private streamExists = false;
  private wasWoken = false;

  constructor(
    private readonly source: DataSource,
    private readonly bus: Bus,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  wake(): void {
    this.wasWoken = true;
    this.loop.wake();
  }

  /** Most timed rounds find nothing, and one look costs a third of a transaction. */
  private async mayHaveEvents(): Promise<boolean> {
    const { wasWoken } = this;
    this.wasWoken = false;
    return wasWoken || (await this.source.query<object[]>('SELECT FROM outbox LIMIT 1')).length > 0;
  }

  private async publishBatch(): Promise<boolean> {
    if (!this.bus.isConnected) return false;
    if (!this.streamExists) await ensureEventStream(this.bus);
    this.streamExists = true;
    if (!(await this.mayHaveEvents())) return false;
    // Stays false if publishing fails: NATS may have come back without its data.
    this.streamExists = false;
    const count = await this.source.transaction(async (db) => {
      const rows = await db.query<{ message: EventMessage }[]>(
        `WITH taken AS (
           DELETE FROM outbox WHERE position IN
             (SELECT position FROM outbox WHERE ${notPausedByBackup('publishing')}
              ORDER BY position LIMIT $1 FOR UPDATE SKIP LOCKED)
           RETURNING position, message)
         SELECT message FROM taken ORDER BY position`,
        [BATCH],
      );
      const jetStream = this.bus.connection.jetstream();
      await Promise.all(
        rows.map(({ message }) =>
          jetStream.publish(eventSubject(message.name), JSON.stringify(message), {
            msgID: message.id,
          }),
        ),
      );
      return rows.length;
    });
    this.streamExists = true;
    return count === BATCH;
  }
}
