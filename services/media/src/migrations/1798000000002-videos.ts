import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Videos1798000000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tickets
        ADD length integer,
        ADD parts jsonb NOT NULL DEFAULT '[]',
        ADD metadata text;

      ALTER TABLE files
        ADD uploaded_bytes integer NOT NULL DEFAULT 0,
        ADD source jsonb,
        ADD attempts integer NOT NULL DEFAULT 0,
        ADD convert_at timestamptz;
      ALTER TABLE files ALTER uploaded_bytes DROP DEFAULT;
      CREATE INDEX files_to_convert ON files (convert_at) WHERE convert_at IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE files DROP uploaded_bytes, DROP source, DROP attempts, DROP convert_at;
      ALTER TABLE tickets DROP length, DROP parts, DROP metadata;
    `);
  }
}
