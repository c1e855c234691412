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
        bio text,
        website text,
        instagram text,
        twitter text,
        linkedin text,
        facebook text,
        github text,
        search_text text NOT NULL DEFAULT '',
        language text NOT NULL DEFAULT 'en',
        is_admin boolean NOT NULL DEFAULT false,
        is_moderator boolean NOT NULL DEFAULT false,
        is_community_member boolean NOT NULL DEFAULT false,
        status text NOT NULL DEFAULT 'active',
        warning_count integer NOT NULL DEFAULT 0,
        sample boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        updated_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX users_username ON users (lower(username));
      CREATE INDEX members_by_age ON users (created_at, id)
        WHERE is_community_member AND status <> 'banned';
      CREATE INDEX members_by_name ON users USING gin (search_text gin_trgm_ops)
        WHERE is_community_member AND status <> 'banned';

      CREATE TABLE sessions (
        token_hash text PRIMARY KEY,
        user_id uuid NOT NULL CONSTRAINT sessions_user REFERENCES users ON DELETE CASCADE,
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        browser text,
        system text,
        last_seen_at timestamptz(3) NOT NULL DEFAULT now(),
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

      CREATE TABLE blocks (
        blocker_id uuid NOT NULL CONSTRAINT blocks_blocker REFERENCES users ON DELETE CASCADE,
        blocked_id uuid NOT NULL CONSTRAINT blocks_blocked REFERENCES users ON DELETE CASCADE,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        PRIMARY KEY (blocker_id, blocked_id)
      );
      CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

      CREATE TABLE email_changes (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL CONSTRAINT email_changes_user REFERENCES users ON DELETE CASCADE,
        old_email text NOT NULL,
        new_email text NOT NULL,
        state text NOT NULL DEFAULT 'open',
        token_hash text,
        expires_at timestamptz(3),
        created_at timestamptz(3) NOT NULL DEFAULT now()
      );
      CREATE INDEX email_changes_by_user ON email_changes (user_id);
      CREATE INDEX email_changes_by_token ON email_changes (token_hash);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE email_changes, blocks, reset_tokens, sessions, users');
  }
}
