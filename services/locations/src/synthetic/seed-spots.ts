import { parse, SeedSpotsInput } from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { countCellsAfresh } from '../map/cell-counts';
import { foldedLabelOf } from '../spots/spot-content';
import { Spot } from '../spots/spot.entity';
import { storeSummaries } from '../summaries/write-summaries';
import { Inventor, type Town } from './inventor';

const BATCH = 2000;
const TABLES = ['spots', 'summaries', 'map_cells'];

/**
 * Tops the synthetic spots up to a count, and says how many it added. It is one transaction, which
 * holds the tables throughout, because an index is far quicker to build than to keep up.
 */
export async function seedSpots(db: EntityManager, [given]: string[]): Promise<string> {
  const { count } = parse(SeedSpotsInput, { count: Number(given) });
  const added = await db.transaction(async (work) => {
    await work.query(`LOCK ${TABLES.join()}`);
    const present = await work
      .createQueryBuilder(Spot, 'spot')
      .where('sample AND submitted_by IS NULL AND approved_by IS NULL')
      .getCount();
    if (present >= count) return 0;

    await work.query("SET LOCAL maintenance_work_mem = '512MB'; SET LOCAL work_mem = '128MB'");
    const inventor = new Inventor(await readTowns(work), `after ${present}`);
    await withoutIndexes(work, async () => {
      await addSpots(work, inventor, count - present);
      await countCellsAfresh(work);
    });
    return count - present;
  });
  if (added > 0) await db.query(`VACUUM ANALYZE ${TABLES.join()}`);
  return `Added ${added.toLocaleString('en')} synthetic spots.`;
}

function readTowns(db: EntityManager): Promise<Town[]> {
  return db.query(
    `SELECT name, latitude, longitude, population, province, country
     FROM towns JOIN regions ON regions.id = region_id
     WHERE NOT is_district ORDER BY latitude, longitude, name COLLATE "C"`,
  );
}

async function withoutIndexes(db: EntityManager, load: () => Promise<void>): Promise<void> {
  const indexes = await db.query<{ name: string; definition: string }[]>(
    `SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
     FROM pg_index WHERE indrelid = ANY($1::regclass[]) AND NOT indisunique`,
    [TABLES],
  );
  for (const { name } of indexes) await db.query(`DROP INDEX ${name}`);
  await load();
  for (const { definition } of indexes) await db.query(definition);
}

async function addSpots(db: EntityManager, inventor: Inventor, count: number): Promise<void> {
  for (let done = 0; done < count; done += BATCH) {
    const ids = await db.query<{ id: number }[]>(
      "SELECT nextval(pg_get_serial_sequence('spots', 'id')) AS id FROM generate_series(1, $1)",
      [Math.min(BATCH, count - done)],
    );
    const spots = ids.map(({ id }) => {
      const content = inventor.next();
      const unused = { latestReading: null, dipStarts: [] };
      return { id, ...content, foldedLabel: foldedLabelOf(content), ...unused };
    });
    await db.query(
      `INSERT INTO spots (id, name, comment, latitude, longitude, approximate, city, province,
         country, water_type, entry, facilities, access, folded_label, created_at, approved_at,
         approval_status, sample)
       SELECT *, "createdAt", 'approved', true FROM json_to_recordset($1) AS invented (
         id integer, name text, comment text, latitude float8, longitude float8, approximate boolean,
         city text, province text, country text, "waterType" text, entry text, facilities text[],
         access text, "foldedLabel" text, "createdAt" timestamptz)`,
      [JSON.stringify(spots)],
    );
    await storeSummaries(db, spots);
  }
}
