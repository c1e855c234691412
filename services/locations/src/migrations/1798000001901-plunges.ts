import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Plunges1798000001901 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE plunges (
        id serial PRIMARY KEY,
        user_id uuid NOT NULL,
        location_id integer CONSTRAINT plunges_spot REFERENCES spots ON DELETE SET NULL,
        location_name text NOT NULL,
        at timestamptz(3) NOT NULL,
        seconds integer,
        water_temp double precision,
        measured boolean NOT NULL,
        note text,
        report_id integer CONSTRAINT plunges_report REFERENCES condition_reports ON DELETE SET NULL
      );
      CREATE INDEX plunges_by_user ON plunges (user_id, at, id);
      CREATE INDEX plunges_by_spot ON plunges (location_id);
      CREATE INDEX plunges_by_report ON plunges (report_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE plunges');
  }
}
