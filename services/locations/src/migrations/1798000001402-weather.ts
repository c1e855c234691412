import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Weather1798000001402 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE weather_answers (
        question text PRIMARY KEY,
        readings jsonb,
        fetched_at timestamptz(3),
        ask_again_at timestamptz(3) NOT NULL
      );
      CREATE TABLE weather_requests (
        period text PRIMARY KEY,
        started_at timestamptz NOT NULL,
        used integer NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE weather_answers, weather_requests');
  }
}
