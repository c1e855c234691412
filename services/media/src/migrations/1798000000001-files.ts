import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Files1798000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tickets (
        name text PRIMARY KEY,
        owner_id uuid NOT NULL,
        expires_at timestamptz(3) NOT NULL
      );
      CREATE INDEX tickets_by_expiry ON tickets (expires_at);

      CREATE TABLE files (
        name text PRIMARY KEY,
        owner_id uuid,
        kind text NOT NULL,
        digest text NOT NULL,
        renditions jsonb NOT NULL,
        created_at timestamptz(3) NOT NULL DEFAULT now(),
        expires_at timestamptz(3)
      );
      CREATE INDEX files_by_owner ON files (owner_id);
      CREATE INDEX files_by_expiry ON files (expires_at) WHERE expires_at IS NOT NULL;

      CREATE TABLE claims (
        holder text NOT NULL,
        file_name text NOT NULL CONSTRAINT claims_file REFERENCES files,
        claimed_at timestamptz(3) NOT NULL,
        confirmed boolean NOT NULL DEFAULT false,
        PRIMARY KEY (holder, file_name)
      );
      CREATE INDEX claims_by_file ON claims (file_name);
      CREATE INDEX claims_unconfirmed ON claims (claimed_at) WHERE NOT confirmed;

      CREATE TABLE loose_objects (
        key text PRIMARY KEY,
        remove_at timestamptz NOT NULL
      );
      CREATE INDEX loose_objects_by_time ON loose_objects (remove_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE loose_objects, claims, files, tickets');
  }
}
