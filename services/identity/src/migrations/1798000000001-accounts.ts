import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Accounts1798000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE users (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        email text NOT NULL CONSTRAINT users_email UNIQUE,
        password_hash text NOT NULL,
        first_name text,
        last_name text,
        username text NOT NULL,
        profile_image_url text,
        is_admin boolean NOT NULL DEFAULT false,
        is_community_member boolean NOT NULL DEFAULT false,
        status text NOT NULL DEFAULT 'active',
        warning_count integer NOT NULL DEFAULT 0,
        sample boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        updated_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX users_username ON users (lower(username));

      CREATE TABLE sessions (
        token_hash text PRIMARY KEY,
        user_id uuid NOT NULL CONSTRAINT sessions_user REFERENCES users ON DELETE CASCADE,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        expires_at timestamptz(3) NOT NULL
      );
      CREATE INDEX sessions_by_user ON sessions (user_id);
      CREATE INDEX sessions_by_expiry ON sessions (expires_at);

      CREATE TABLE reset_tokens (
        token_hash text PRIMARY KEY,
        user_id uuid NOT NULL CONSTRAINT reset_tokens_user REFERENCES users ON DELETE CASCADE,
        expires_at timestamptz(3) NOT NULL
      );
      CREATE INDEX reset_tokens_by_user ON reset_tokens (user_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE reset_tokens, sessions, users');
  }
}
