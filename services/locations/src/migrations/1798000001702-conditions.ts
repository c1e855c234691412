import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Conditions1798000001702 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE condition_reports (
        id serial PRIMARY KEY,
        location_id integer NOT NULL
          CONSTRAINT condition_reports_spot REFERENCES spots ON DELETE CASCADE,
        reported_by uuid,
        water_temp double precision NOT NULL,
        measured boolean NOT NULL,
        ice boolean,
        observed_at timestamptz(3) NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX condition_reports_by_spot ON condition_reports (location_id, observed_at, id);
      CREATE INDEX condition_reports_by_author ON condition_reports (reported_by, id);

      CREATE TABLE hazards (
        id serial PRIMARY KEY,
        location_id integer NOT NULL CONSTRAINT hazards_spot REFERENCES spots ON DELETE CASCADE,
        reported_by uuid,
        kind text NOT NULL,
        note text,
        confirmations integer NOT NULL DEFAULT 0,
        clearances integer NOT NULL DEFAULT 0,
        confirmed_at timestamptz(3),
        cleared_at timestamptz(3),
        expires_at timestamptz(3),
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX hazards_by_spot ON hazards (location_id, id);
      CREATE INDEX hazards_by_author ON hazards (reported_by, id);

      CREATE TABLE hazard_votes (
        id serial PRIMARY KEY,
        hazard_id integer NOT NULL
          CONSTRAINT hazard_votes_hazard REFERENCES hazards ON DELETE CASCADE,
        user_id uuid,
        verdict text NOT NULL,
        given_at timestamptz(3) NOT NULL,
        CONSTRAINT hazard_votes_once UNIQUE (hazard_id, user_id)
      );
      CREATE INDEX hazard_votes_by_user ON hazard_votes (user_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE hazard_votes, hazards, condition_reports');
  }
}
