import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Community1798000000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users
        ADD bio text, ADD website text, ADD instagram text, ADD twitter text,
        ADD linkedin text, ADD facebook text, ADD github text,
        ADD search_text text NOT NULL DEFAULT '';
      UPDATE users SET search_text = lower(concat_ws(' ', first_name, last_name, username));
      CREATE INDEX members_by_age ON users (created_at, id)
        WHERE is_community_member AND status <> 'banned';
      CREATE INDEX members_by_name ON users USING gin (search_text gin_trgm_ops)
        WHERE is_community_member AND status <> 'banned';

      ALTER TABLE sessions
        ADD id uuid NOT NULL DEFAULT gen_random_uuid(),
        ADD browser text,
        ADD system text,
        ADD last_seen_at timestamptz(3) NOT NULL DEFAULT now();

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
    await runner.query(`
      DROP TABLE email_changes, blocks;
      ALTER TABLE sessions DROP id, DROP browser, DROP system, DROP last_seen_at;
      DROP INDEX members_by_age;
      ALTER TABLE users DROP bio, DROP website, DROP instagram, DROP twitter,
        DROP linkedin, DROP facebook, DROP github, DROP search_text;
    `);
  }
}
