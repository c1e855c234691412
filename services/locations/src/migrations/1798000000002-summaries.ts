import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Summaries1798000000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- No cascade: a summary that went without its map cells being told would leave them wrong.
      CREATE TABLE summaries (
        id integer PRIMARY KEY CONSTRAINT summaries_spot REFERENCES spots,
        created_at timestamptz(3) NOT NULL,
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        cell bigint NOT NULL,
        coarse_latitude double precision NOT NULL,
        coarse_longitude double precision NOT NULL,
        coarse_cell bigint NOT NULL,
        approximate boolean NOT NULL,
        has_media boolean NOT NULL,
        name text NOT NULL,
        folded_name text NOT NULL,
        folded_label text NOT NULL,
        preview_words tsvector NOT NULL,
        comment_words tsvector NOT NULL
      );
      CREATE INDEX summaries_by_age ON summaries (created_at, id);

      CREATE INDEX summaries_by_cell ON summaries (cell);
      CREATE INDEX summaries_on_plane ON summaries USING gist (ST_MakePoint(longitude, latitude));
      CREATE INDEX summaries_on_globe ON summaries
        USING gist (geography(ST_MakePoint(longitude, latitude)));

      CREATE INDEX summaries_by_coarse_cell ON summaries (coarse_cell);
      CREATE INDEX summaries_by_coarse_latitude ON summaries (coarse_latitude);
      CREATE INDEX summaries_by_coarse_longitude ON summaries (coarse_longitude);
      CREATE INDEX summaries_coarse_on_plane ON summaries
        USING gist (ST_MakePoint(coarse_longitude, coarse_latitude));
      CREATE INDEX summaries_coarse_on_globe ON summaries
        USING gist (geography(ST_MakePoint(coarse_longitude, coarse_latitude)));

      -- Hashed, because folding can make a name longer than a B-tree entry may be.
      CREATE INDEX summaries_by_exact_name ON summaries (md5(folded_name), id);
      CREATE INDEX summaries_by_name ON summaries USING gin (folded_name gin_trgm_ops);
      CREATE INDEX summaries_by_label ON summaries USING gin (folded_label gin_trgm_ops);
      CREATE INDEX summaries_by_preview ON summaries USING gin (preview_words);
      CREATE INDEX summaries_by_comment ON summaries USING gin (comment_words);

      CREATE TABLE map_cells (
        audience text NOT NULL,
        zoom smallint NOT NULL,
        cell bigint NOT NULL,
        count integer NOT NULL,
        latitude_sum bigint NOT NULL,
        longitude_sum bigint NOT NULL,
        id_sum bigint NOT NULL,
        PRIMARY KEY (audience, zoom, cell)
      ) WITH (fillfactor = 80);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE map_cells, summaries');
  }
}
