import type { MigrationInterface, QueryRunner } from 'typeorm';

export class TraitsIndex1798000002002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Water, entry and access, which have one bit set at most, then each facility's bit.
      CREATE INDEX summaries_by_traits ON summaries USING gin ((ARRAY[
        traits & 255, traits & 65280, traits & 2130706432,
        traits & 65536, traits & 131072, traits & 262144, traits & 524288,
        traits & 1048576, traits & 2097152, traits & 4194304, traits & 8388608
      ]));
      ANALYZE summaries;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX summaries_by_traits');
  }
}
