import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Sanctions1798000001301 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users
        ADD last_warning_at timestamptz(3),
        ADD last_warning_reason text,
        ADD has_unread_warning boolean NOT NULL DEFAULT false,
        ADD suspended_until timestamptz(3),
        ADD suspension_reason text,
        ADD ban_reason text,
        ADD version integer NOT NULL DEFAULT 1;
      CREATE INDEX users_by_age ON users (created_at, id);
      CREATE INDEX users_suspended ON users (suspended_until) WHERE status = 'suspended';

      CREATE TABLE sanctions (
        id serial PRIMARY KEY,
        user_id uuid NOT NULL CONSTRAINT sanctions_user REFERENCES users ON DELETE CASCADE,
        kind text NOT NULL,
        reason text,
        ends_at timestamptz(3),
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX sanctions_by_user ON sanctions (user_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE sanctions;
      DROP INDEX users_by_age;
      ALTER TABLE users
        DROP last_warning_at, DROP last_warning_reason, DROP has_unread_warning,
        DROP suspended_until, DROP suspension_reason, DROP ban_reason, DROP version;
    `);
  }
}
