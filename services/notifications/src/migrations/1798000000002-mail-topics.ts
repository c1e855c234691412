import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MailTopics1798000000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE mails ADD topic_id text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE mails DROP topic_id');
  }
}
