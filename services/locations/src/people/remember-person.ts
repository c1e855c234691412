import type { EntityManager } from 'typeorm';
import { Person } from './person.entity';

export async function rememberPerson(
  db: EntityManager,
  { id, displayName }: Person,
): Promise<void> {
  await db.upsert(
    Person,
    { id, displayName },
    { conflictPaths: ['id'], skipUpdateIfNoValuesChanged: true },
  );
}
