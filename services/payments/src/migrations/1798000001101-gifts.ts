import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Gifts1798000001101 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE gifts (
        id serial PRIMARY KEY,
        payment_intent_id text NOT NULL CONSTRAINT gifts_once UNIQUE,
        user_id uuid,
        frequency text NOT NULL,
        state text NOT NULL DEFAULT 'paid',
        amount_cents integer NOT NULL,
        refunded_cents integer NOT NULL DEFAULT 0,
        disputed_cents integer NOT NULL DEFAULT 0,
        sample boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX gifts_by_user ON gifts (user_id, created_at, id);

      CREATE TABLE subscriptions (
        id text PRIMARY KEY,
        user_id uuid,
        customer_id text NOT NULL,
        status text NOT NULL,
        amount_cents integer NOT NULL,
        current_period_start timestamptz(3) NOT NULL,
        current_period_end timestamptz(3) NOT NULL,
        cancel_at_period_end boolean NOT NULL,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX subscriptions_by_user ON subscriptions (user_id);

      CREATE TABLE webhook_events (
        id text PRIMARY KEY,
        type text NOT NULL,
        subject text NOT NULL,
        subject_id text NOT NULL,
        received_at timestamptz(3) NOT NULL DEFAULT now(),
        applied_at timestamptz(3)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_events, subscriptions, gifts');
  }
}
