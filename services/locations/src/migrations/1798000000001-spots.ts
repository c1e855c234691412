import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Spots1798000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE people (
        id uuid PRIMARY KEY,
        display_name text NOT NULL
      );

      CREATE TABLE spots (
        id serial PRIMARY KEY,
        name text NOT NULL,
        comment text NOT NULL,
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        approximate boolean NOT NULL DEFAULT false,
        city text,
        province text,
        country text NOT NULL,
        national_park text,
        geographical_area text,
        photos text[] NOT NULL DEFAULT '{}',
        videos text[] NOT NULL DEFAULT '{}',
        submitted_by uuid CONSTRAINT spots_submitter REFERENCES people ON DELETE SET NULL,
        approval_status text NOT NULL DEFAULT 'pending',
        approved_by uuid,
        approved_at timestamptz(3),
        rejection_reason text,
        sample boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX spots_by_submitter ON spots (submitted_by, created_at, id);
      CREATE INDEX spots_pending ON spots (created_at, id) WHERE approval_status = 'pending';
      CREATE INDEX spots_samples ON spots (name) WHERE sample;

      CREATE TABLE spot_versions (
        id serial PRIMARY KEY,
        spot_id integer NOT NULL CONSTRAINT spot_versions_spot REFERENCES spots ON DELETE CASCADE,
        content jsonb NOT NULL,
        edited_by uuid,
        edited_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX spot_versions_by_spot ON spot_versions (spot_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE spot_versions, spots, people');
  }
}
