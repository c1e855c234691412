import type { MigrationInterface, QueryRunner } from 'typeorm';

export class QuickReads1798000002001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- With these columns in the index, counting a tile or filtering a list reads no row.
      DROP INDEX summaries_by_cell, summaries_by_coarse_cell, summaries_by_age;
      CREATE INDEX summaries_by_cell ON summaries (cell) INCLUDE (traits, id, latitude, longitude);
      CREATE INDEX summaries_by_coarse_cell ON summaries (coarse_cell)
        INCLUDE (traits, id, coarse_latitude, coarse_longitude);
      CREATE INDEX summaries_by_age ON summaries (created_at, id) INCLUDE (traits);

      DELETE FROM map_cells WHERE traits <> 0 AND zoom > 7;
    `);
  }

  /** The narrower indexes would serve no better, and the counts by traits cannot be put back. */
  down(): Promise<void> {
    throw new Error('Restore a backup instead');
  }
}
