import { BACKUP_LOCKS, Bus, unhandledEvents } from '@coldspot/platform';
import type { Client } from 'pg';

export interface Snapshot {
  /** By which pg_dump sees the same moment. */
  id: string;
  /** What had left the outboxes by then, and some listener may not have had. */
  events: string[];
}

/**
 * Fixes the moment of a backup, and leaves the connection in a transaction that sees it. Until the
 * connection ends, media deletes no bytes. Users' writes never wait.
 */
export async function takeSnapshot(database: Client, natsUrl: string): Promise<Snapshot> {
  await database.query('SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0');
  await database.query(`SELECT pg_advisory_lock(${BACKUP_LOCKS.removal})`);
  const bus = await Bus.connect(natsUrl, 'backup', false);
  try {
    // With publishing paused, the stream holds no event that is later than the snapshot. And read
    // first, so that an event which is handled meanwhile is in both, rather than in neither.
    await database.query(`SELECT pg_advisory_lock(${BACKUP_LOCKS.publishing})`);
    const events = await unhandledEvents(bus);
    await database.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const { rows } = await database.query<{ id: string }>('SELECT pg_export_snapshot() AS id');
    await database.query(`SELECT pg_advisory_unlock(${BACKUP_LOCKS.publishing})`);
    return { id: rows[0]?.id ?? '', events };
  } finally {
    await bus.close();
  }
}
