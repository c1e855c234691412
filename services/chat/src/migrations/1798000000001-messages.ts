import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Messages1798000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rooms (
        id integer PRIMARY KEY,
        version bigint NOT NULL,
        closed boolean NOT NULL DEFAULT false
      );

      CREATE TABLE messages (
        id serial PRIMARY KEY,
        room integer NOT NULL,
        version bigint NOT NULL,
        removed boolean NOT NULL DEFAULT false,
        user_id uuid,
        guest_name text,
        client_id uuid,
        message text NOT NULL,
        photos text[] NOT NULL,
        videos text[] NOT NULL,
        file_holder text,
        "timestamp" timestamptz(3) NOT NULL
      );
      CREATE INDEX messages_in_order ON messages (room, id) WHERE NOT removed;
      CREATE INDEX messages_by_time ON messages (room, "timestamp") WHERE NOT removed;
      CREATE UNIQUE INDEX messages_by_version ON messages (room, version);
      CREATE INDEX messages_by_author ON messages (user_id, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE messages, rooms');
  }
}
