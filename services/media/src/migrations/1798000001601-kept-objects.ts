import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Every object in the store that a row refers to. A backup copies these and no others. */
export class KeptObjects1798000001601 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW kept_objects AS
      SELECT object ->> 'key' AS key,
        coalesce(object ->> 'type', 'application/octet-stream') AS type,
        (object ->> 'size')::integer AS size
      FROM (
        SELECT jsonb_array_elements(renditions) FROM files
        UNION ALL SELECT source FROM files WHERE source IS NOT NULL
        UNION ALL SELECT jsonb_array_elements(parts) FROM tickets
      ) AS objects (object)
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW kept_objects');
  }
}
