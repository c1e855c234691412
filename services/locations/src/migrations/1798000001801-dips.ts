import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Dips1798000001801 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE dips (
        id serial PRIMARY KEY,
        series_id uuid NOT NULL,
        repeats text,
        location_id integer CONSTRAINT dips_spot REFERENCES spots ON DELETE SET NULL,
        host_id uuid,
        title text NOT NULL,
        description text,
        starts_at_local text NOT NULL,
        time_zone text NOT NULL,
        starts_at timestamptz(3) NOT NULL,
        ends_at timestamptz(3) NOT NULL,
        capacity integer,
        cancelled text,
        revision integer NOT NULL DEFAULT 0,
        revised_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX dips_by_start ON dips (starts_at, id);
      CREATE INDEX dips_by_spot ON dips (location_id, starts_at, id);
      CREATE INDEX dips_by_series ON dips (series_id);
      CREATE INDEX dips_by_host ON dips (host_id, id);

      CREATE TABLE rsvps (
        id serial PRIMARY KEY,
        dip_id integer NOT NULL CONSTRAINT rsvps_dip REFERENCES dips ON DELETE CASCADE,
        user_id uuid NOT NULL,
        state text NOT NULL,
        water text NOT NULL DEFAULT 'ashore',
        reminded boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT rsvps_once UNIQUE (dip_id, user_id)
      );
      CREATE INDEX rsvps_by_user ON rsvps (user_id, id);

      CREATE TABLE calendar_feeds (
        user_id uuid PRIMARY KEY,
        token_hash text NOT NULL CONSTRAINT calendar_feeds_token UNIQUE,
        created_at timestamptz(3) NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE calendar_feeds, rsvps, dips');
  }
}
