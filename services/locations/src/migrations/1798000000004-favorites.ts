import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Favorites1798000000004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE favorites (
        id serial PRIMARY KEY,
        user_id uuid NOT NULL,
        location_id integer NOT NULL CONSTRAINT favorites_spot REFERENCES spots ON DELETE CASCADE,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT favorites_once UNIQUE (location_id, user_id)
      );
      CREATE INDEX favorites_by_user ON favorites (user_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE favorites');
  }
}
