import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Customers1798000001203 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE customers (user_id uuid PRIMARY KEY, customer_id text NOT NULL);
      INSERT INTO customers
        SELECT DISTINCT ON (user_id) user_id, customer_id FROM subscriptions
        WHERE user_id IS NOT NULL ORDER BY user_id, created_at DESC;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE customers');
  }
}
