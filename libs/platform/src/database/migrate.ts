import { DataSource } from 'typeorm';
import { log } from '../program/log';
import { patientOptions, type Schema } from './data-source';

export async function withSource<T>(
  url: string,
  schema: Schema,
  use: (source: DataSource) => Promise<T>,
  poolOptions: object = {},
): Promise<T> {
  const options = { ...patientOptions(url, schema), extra: poolOptions };
  const source = await new DataSource(options).initialize();
  try {
    return await use(source);
  } finally {
    await source.destroy();
  }
}

/** Runs the migrations that are due. Replicas that start together take turns. */
export function migrate(url: string, schema: Schema): Promise<void> {
  return withSource(url, schema, (source) =>
    source.transaction(async (lock) => {
      await lock.query("SELECT pg_advisory_xact_lock(hashtext(current_schema() || '.migrate'))");
      for (const { name } of await source.runMigrations({ transaction: 'each' })) {
        log.info(`Ran migration ${name}`);
      }
    }),
  );
}

/** The SQL that would make the database match the entities: none, if the migrations are complete. */
export function drift(url: string, schema: Schema): Promise<string[]> {
  const differences = async (source: DataSource): Promise<string[]> => {
    const { upQueries } = await source.driver.createSchemaBuilder().log();
    return upQueries.map(({ query }) => query);
  };
  // TypeORM reads the columns with several queries at once on one connection, which pg must be told of.
  return withSource(url, schema, differences, { pipeline: true });
}
