import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DipRemovals1798000002301 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE dip_removals (
        id serial PRIMARY KEY,
        dip_id integer NOT NULL CONSTRAINT dip_removals_dip REFERENCES dips ON DELETE CASCADE,
        user_id uuid NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT dip_removals_once UNIQUE (dip_id, user_id)
      );
      CREATE INDEX dip_removals_by_user ON dip_removals (user_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE dip_removals');
  }
}
