import { generalErrors, PAGE_SIZE, placeFiles, type RestoredLogView } from '@coldspot/contracts';
import { type Context, Database, Handles, holdAccount } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { readInThread, receive } from '../imports/in-thread';
import { logOf, timeOf } from '../plunges/log';
import type { Plunge } from '../plunges/plunge.entity';
import { csvOf } from './formats';
import { sendFile } from './send-file';

const LOG = csvOf(['at', 'locationName', 'locationId', 'seconds', 'waterTemp', 'measured', 'note']);

async function* pagesOf(db: EntityManager, userId: string): AsyncGenerator<Plunge[]> {
  let cursor: string | undefined;
  do {
    const { items, next } = await logOf(db, userId, { limit: PAGE_SIZE.max, cursor });
    yield items;
    cursor = next ?? undefined;
  } while (cursor);
}

@Controller()
export class LogFileHandlers {
  constructor(private readonly database: Database) {}

  @Handles(placeFiles.log)
  log(_: object, { db, caller, response }: Context<typeof placeFiles.log>): Promise<void> {
    return sendFile(response, 'plunges', LOG, pagesOf(db, caller.id));
  }

  @Handles(placeFiles.restoreLog)
  async restore(
    _: object,
    { caller, request }: Context<typeof placeFiles.restoreLog>,
  ): Promise<RestoredLogView> {
    const read = await readInThread('readLog', await receive(request));
    const given = read.map((plunge) =>
      Object.assign(plunge, { at: timeOf(plunge.at).toISOString() }),
    );
    return this.database.transaction(async ({ db }) => {
      if (!(await holdAccount(db, caller.id))) throw generalErrors.sign_in_required();
      await db.query("SELECT pg_advisory_xact_lock(hashtext('locations.log.' || $1))", [caller.id]);
      // The file may be from another site, where the same id is another spot, so the name must match.
      const added = await db.query<object[]>(
        `INSERT INTO plunges (user_id, location_id, location_name, at, seconds, water_temp, measured, note)
         SELECT $1, summaries.id, "locationName", at, seconds, "waterTemp", coalesce(measured, false), note
         FROM json_to_recordset($2) AS given ("locationId" integer, "locationName" text, at timestamptz,
           seconds integer, "waterTemp" float8, measured boolean, note text)
         LEFT JOIN summaries ON summaries.id = "locationId" AND summaries.name = "locationName"
         WHERE (at, "locationName") NOT IN (SELECT at, location_name FROM plunges WHERE user_id = $1)
         RETURNING id`,
        [caller.id, JSON.stringify(given)],
      );
      return { added: added.length, repeated: given.length - added.length };
    });
  }
}
