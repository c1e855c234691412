import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Reports1798000001201 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE reports (
        id serial PRIMARY KEY,
        category text NOT NULL,
        reported_item_type text NOT NULL,
        reported_item_id text,
        description text NOT NULL,
        status text NOT NULL DEFAULT 'new',
        admin_notes text,
        reviewed_at timestamptz(3),
        reviewed_by uuid,
        author_id uuid,
        snapshot jsonb,
        snapshot_state text NOT NULL,
        search_text text NOT NULL,
        version integer NOT NULL DEFAULT 1,
        sample boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX reports_by_item ON reports (reported_item_type, reported_item_id);
      CREATE INDEX reports_by_status ON reports (status);
      CREATE INDEX reports_by_author ON reports (author_id);
      CREATE INDEX reports_snapshot_due ON reports (id) WHERE snapshot_state = 'due';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE reports');
  }
}
