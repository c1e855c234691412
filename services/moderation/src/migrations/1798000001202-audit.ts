import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Audit1798000001202 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE audited_people (
        id serial PRIMARY KEY,
        user_id uuid CONSTRAINT audited_people_account UNIQUE
      );

      CREATE TABLE audit_entries (
        id serial PRIMARY KEY,
        action text NOT NULL,
        actor_id integer CONSTRAINT audit_entries_actor REFERENCES audited_people,
        owner_id integer CONSTRAINT audit_entries_owner REFERENCES audited_people,
        item_id text,
        count integer,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX audit_entries_by_age ON audit_entries (created_at, id);
      CREATE INDEX audit_entries_by_actor ON audit_entries (actor_id);
      CREATE INDEX audit_entries_by_owner ON audit_entries (owner_id);
      CREATE INDEX audit_entries_by_item ON audit_entries (item_id);

      CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'The audit log is append-only';
      END
      $$;
      CREATE TRIGGER audit_entries_append_only
        BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE audit_entries, audited_people;
      DROP FUNCTION refuse_audit_change;
    `);
  }
}
