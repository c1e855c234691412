import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Reviews1798000001802 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE reviews (
        id serial PRIMARY KEY,
        location_id integer NOT NULL CONSTRAINT reviews_spot REFERENCES spots ON DELETE CASCADE,
        user_id uuid,
        rating smallint NOT NULL,
        comment text,
        water_temp double precision,
        duration text,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        edited_at timestamptz(3),
        CONSTRAINT reviews_once UNIQUE (user_id, location_id)
      );
      CREATE INDEX reviews_by_spot ON reviews (location_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE reviews');
  }
}
