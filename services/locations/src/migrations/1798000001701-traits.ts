import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Traits1798000001701 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE spots
        ADD water_type text,
        ADD entry text,
        ADD facilities text[] NOT NULL DEFAULT '{}',
        ADD access text NOT NULL DEFAULT 'unknown',
        ADD latest_reading jsonb,
        ADD hazard_marks jsonb NOT NULL DEFAULT '[]',
        ADD rating_average double precision,
        ADD rating_count integer NOT NULL DEFAULT 0,
        ADD dip_starts timestamptz[] NOT NULL DEFAULT '{}';

      UPDATE spot_versions SET content =
        '{"waterType": null, "entry": null, "facilities": [], "access": "unknown"}' || content;

      ALTER TABLE summaries
        ADD traits integer NOT NULL DEFAULT 0,
        ADD water_temp double precision,
        ADD observed_at timestamptz(3),
        ADD last_dip_at timestamptz(3);
      CREATE INDEX summaries_by_reading ON summaries (observed_at) WHERE observed_at IS NOT NULL;
      CREATE INDEX summaries_by_dip ON summaries (last_dip_at) WHERE last_dip_at IS NOT NULL;

      -- The row whose traits are 0 counts every spot of its cell.
      ALTER TABLE map_cells
        ADD traits integer NOT NULL DEFAULT 0,
        DROP CONSTRAINT map_cells_pkey,
        ADD PRIMARY KEY (audience, zoom, cell, traits);
      CREATE INDEX map_cells_totals ON map_cells (audience, zoom, cell) WHERE traits = 0;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM map_cells WHERE traits <> 0;
      ALTER TABLE map_cells DROP traits, ADD PRIMARY KEY (audience, zoom, cell);
      ALTER TABLE summaries DROP traits, DROP water_temp, DROP observed_at, DROP last_dip_at;
      ALTER TABLE spots DROP water_type, DROP entry, DROP facilities, DROP access,
        DROP latest_reading, DROP hazard_marks, DROP rating_average, DROP rating_count,
        DROP dip_starts;
    `);
  }
}
