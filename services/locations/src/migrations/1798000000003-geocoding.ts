import type { MigrationInterface, QueryRunner } from 'typeorm';
import { loadGazetteer } from '../geocoding/load-gazetteer';

/** Loading here means once, under the migration lock, and before any replica is ready. */
export class Geocoding1798000000003 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE regions (
        id integer PRIMARY KEY,
        province text,
        country text NOT NULL,
        folded_label text NOT NULL
      );

      CREATE TABLE towns (
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        region_id integer NOT NULL,
        population integer NOT NULL,
        is_district boolean NOT NULL,
        name text NOT NULL,
        folded_name text COLLATE "C" NOT NULL
      );

      CREATE TABLE geocoder_answers (
        question_hash text PRIMARY KEY,
        places json NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX geocoder_answers_by_age ON geocoder_answers (created_at);

      CREATE TABLE geocoder_turn (
        only_row boolean PRIMARY KEY DEFAULT true CONSTRAINT geocoder_turn_single CHECK (only_row),
        free_at timestamptz NOT NULL DEFAULT now()
      );
      INSERT INTO geocoder_turn DEFAULT VALUES;
    `);
    await loadGazetteer(runner.manager);
    // Far quicker to build over the loaded rows than to keep up while they arrive.
    await runner.query(`
      CREATE INDEX towns_by_name ON towns (folded_name);
      CREATE INDEX towns_on_plane ON towns USING gist (point(longitude, latitude));
      ANALYZE regions, towns (folded_name, population, is_district);

      -- Many neighbourhoods are listed as towns. Take a small place in a city's core for one, and
      -- a place with no count of its own further out: a sixth of a degree for a million people.
      UPDATE towns SET is_district = true FROM towns city
      WHERE city.population >= 250000 AND towns.population < city.population / 10
        AND point(towns.longitude, towns.latitude)
          <@ circle(point(city.longitude, city.latitude), sqrt(city.population) / 6000)
        AND (towns.population = 0 OR point(towns.longitude, towns.latitude)
          <@ circle(point(city.longitude, city.latitude), sqrt(city.population) / 12000));
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE geocoder_turn, geocoder_answers, towns, regions');
  }
}
