import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Inbox1798000001401 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE mails ADD COLUMN first_name text;

      CREATE TABLE notifications (
        id serial PRIMARY KEY,
        user_id uuid NOT NULL,
        kind text NOT NULL,
        topic text NOT NULL,
        facts jsonb NOT NULL,
        link text NOT NULL,
        once_key text,
        stale_at timestamptz(3),
        read_at timestamptz(3),
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        CONSTRAINT notifications_once UNIQUE (user_id, once_key)
      );
      CREATE INDEX notifications_by_user ON notifications (user_id, created_at, id);
      CREATE INDEX notifications_unread ON notifications (user_id) WHERE read_at IS NULL;
      CREATE INDEX notifications_by_age ON notifications (created_at);

      CREATE TABLE opt_outs (
        user_id uuid NOT NULL,
        topic text NOT NULL,
        PRIMARY KEY (user_id, topic)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE opt_outs, notifications;
      ALTER TABLE mails DROP COLUMN first_name;
    `);
  }
}
