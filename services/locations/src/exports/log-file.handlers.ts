import { eachPage, PAGE_SIZE, placeFiles, type RestoredLogView } from '@coldspot/contracts';
import { type Context, Database, Handles, holdCaller, takeTurn } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { readInThread, receive } from '../imports/in-thread';
import { logOf, timeOf } from '../plunges/log';
import { csvOf } from './formats';
import { sendFile } from './send-file';

const LOG = csvOf(['at', 'locationName', 'locationId', 'seconds', 'waterTemp', 'measured', 'note']);

@Controller()
export class LogFileHandlers {
  constructor(private readonly database: Database) {}

  @Handles(placeFiles.log)
  log(_: object, { db, caller, response }: Context<typeof placeFiles.log>): Promise<void> {
    const pages = eachPage((cursor) => logOf(db, caller.id, { limit: PAGE_SIZE.max, cursor }));
    return sendFile(response, 'plunges', LOG, pages);
  }

  @Handles(placeFiles.restoreLog)
  async restore(
    _: object,
    { caller, request }: Context<typeof placeFiles.restoreLog>,
  ): Promise<RestoredLogView> {
    const read = await readInThread('readLog', await receive(request));
    const given = read.map((plunge) => ({ ...plunge, at: timeOf(plunge.at).toISOString() }));
    return this.database.transaction(async ({ db }) => {
      await holdCaller(db, caller);
      await takeTurn(db, `log.${caller.id}`);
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
