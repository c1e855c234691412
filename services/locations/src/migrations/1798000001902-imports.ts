import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Imports1798000001902 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE spots ADD batched boolean NOT NULL DEFAULT false;

      CREATE TABLE imports (
        id serial PRIMARY KEY,
        submitted_by uuid NOT NULL CONSTRAINT imports_submitter REFERENCES people ON DELETE CASCADE,
        filename text NOT NULL,
        digest text NOT NULL,
        state text NOT NULL,
        counts jsonb NOT NULL,
        warnings text[] NOT NULL,
        reading jsonb NOT NULL,
        bbox text,
        done integer NOT NULL DEFAULT 0,
        total integer NOT NULL DEFAULT 0,
        last_row integer NOT NULL DEFAULT 0,
        reviewed_by uuid,
        rejection_reason text,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        worked_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX imports_by_submitter ON imports (submitted_by, id);
      CREATE INDEX imports_by_state ON imports (state, id);

      CREATE TABLE import_rows (
        import_id integer CONSTRAINT import_rows_import REFERENCES imports ON DELETE CASCADE,
        "row" integer,
        name text NOT NULL,
        folded_name text NOT NULL,
        comment text NOT NULL,
        is_cut boolean NOT NULL,
        latitude double precision,
        longitude double precision,
        given text NOT NULL,
        details jsonb NOT NULL,
        faults text[] NOT NULL,
        state text NOT NULL,
        repeats_row integer,
        repeats_spot integer,
        location_id integer,
        PRIMARY KEY (import_id, "row")
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE import_rows, imports; ALTER TABLE spots DROP batched');
  }
}
