import type { Pool, QueryResultRow } from 'pg';
import type { EntityManager } from 'typeorm';
import { querySpan } from '../monitoring/query-spans';
import { inSpan } from '../monitoring/tracing';

/** Each takes memory in every connection. Any further statement is planned each time. */
const MAX_PREPARED = 40;

const names = new Map<string, string>();

/**
 * Runs a statement that each connection plans only once, which TypeORM cannot do. It is for a hot
 * read whose best plan does not depend on its values.
 */
export async function queryPrepared<Row extends QueryResultRow>(
  db: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  if (db.queryRunner) return db.query(text, values);
  if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `prepared ${names.size}`);
  const pool = Reflect.get(db.dataSource.driver, 'master') as Pool;
  const { rows } = await inSpan(
    () => querySpan(text),
    () => pool.query<Row>({ name: names.get(text), text, values }),
  );
  return rows;
}
