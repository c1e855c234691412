import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables that platform keeps in every service's schema. */
export class Platform1798000000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE outbox (
        position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        message json NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE handled_events (
        id uuid PRIMARY KEY,
        handled_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON handled_events (handled_at);

      CREATE TABLE parked_events (
        id uuid PRIMARY KEY,
        message json NOT NULL,
        error text NOT NULL,
        parked_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE idempotency_keys (
        caller_id text NOT NULL,
        subject text NOT NULL,
        key text NOT NULL,
        fingerprint text NOT NULL,
        reply json,
        record_id text,
        erased boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (caller_id, subject, key)
      );
      CREATE INDEX ON idempotency_keys (created_at);
      CREATE INDEX ON idempotency_keys (record_id);

      CREATE TABLE deleted_accounts (id_hash text PRIMARY KEY);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE outbox, handled_events, parked_events, idempotency_keys, deleted_accounts',
    );
  }
}
