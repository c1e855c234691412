import type { EntityManager } from 'typeorm';

/** Waits for this service's other transactions that took the name, and holds it until the commit. */
export async function takeTurn(db: EntityManager, name: string): Promise<void> {
  await db.query(
    "SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || '.turn.' || $1, 0))",
    [name],
  );
}
