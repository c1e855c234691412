import type { MigrationInterface, QueryRunner } from 'typeorm';

export class StaffWork1798000001301 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE spots
        ADD folded_label text NOT NULL DEFAULT '',
        ADD version integer NOT NULL DEFAULT 1;
      UPDATE spots SET folded_label = lower(concat_ws(' ', name, city, province, country))
        WHERE approval_status <> 'approved';
      CREATE INDEX spots_by_age ON spots (created_at, id);
      CREATE INDEX spots_pending_on_globe ON spots
        USING gist (geography(ST_MakePoint(longitude, latitude))) WHERE approval_status = 'pending';
      CREATE INDEX spots_unapproved_by_label ON spots USING gin (folded_label gin_trgm_ops)
        WHERE approval_status <> 'approved';

      ALTER TABLE spot_versions ADD checked boolean NOT NULL DEFAULT false;
      CREATE INDEX spot_versions_unchecked ON spot_versions (spot_id, id) WHERE NOT checked;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE spot_versions DROP checked;
      DROP INDEX spots_by_age, spots_pending_on_globe;
      ALTER TABLE spots DROP folded_label, DROP version;
    `);
  }
}
