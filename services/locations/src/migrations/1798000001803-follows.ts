import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Follows1798000001803 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE follows (
        id integer PRIMARY KEY CONSTRAINT follows_favorite REFERENCES favorites ON DELETE CASCADE
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE follows');
  }
}
