import { createHash } from 'node:crypto';
import {
  importErrors,
  type ImportRowView,
  imports,
  importWarnings,
  invalidInput,
  type MendRowInput,
  NAME_FAULTS,
  POSITION_FAULTS,
  type PreviewImportInput,
  PREVIEWS_KEPT,
  type RowFault,
} from '@coldspot/contracts';
import { type Context, Database, fold, Handles, holdCaller, takeTurn } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { rememberPerson } from '../people/remember-person';
import { findImport, type ImportReply, lockImport, rowViewOf, viewOf } from './import-view';
import { Import, ImportRow } from './import.entity';
import { readInThread, receive } from './in-thread';
import type { ReadRow } from './reading/rows';
import { judgeRows } from './repeats';
import { insertRows, recount, saveOutcomes } from './store-rows';
import { settleOrder, swap } from './swaps';

/** A point that is no place is not kept: it would stretch the map, or land at 0, 0. */
function toStored(read: ReadRow): ImportRow {
  const isPlace = !read.faults.some((fault) => fault in POSITION_FAULTS);
  // The likely point is offered, for its importer to confirm.
  const offered = read.faults.includes('looks_swapped') ? swap(read) : null;
  return {
    ...read,
    latitude: offered?.latitude ?? (isPlace ? read.latitude : null),
    longitude: offered?.longitude ?? (isPlace ? read.longitude : null),
    foldedName: fold(read.name),
    importId: 0,
    state: 'problem',
    repeatsRow: null,
    repeatsSpot: null,
    locationId: null,
  };
}

/** The same file keeps its preview's id, and the oldest previews make room. */
async function replacePreview(
  db: EntityManager,
  preview: Pick<Import, 'submittedBy' | 'digest' | 'filename' | 'reading' | 'warnings'>,
): Promise<number> {
  const { submittedBy, digest } = preview;
  await takeTurn(db, `previews.${submittedBy}`);
  const open = await db.find(Import, {
    where: { submittedBy, state: 'preview' },
    order: { id: 'DESC' },
    lock: { mode: 'pessimistic_write' },
  });
  const same = open.find((each) => each.digest === digest);
  const surplus = same ? [] : open.slice(PREVIEWS_KEPT.count - 1);
  await db.delete(Import, { id: Any(surplus.map(({ id }) => id)) });
  if (same) await db.delete(ImportRow, { importId: same.id });
  const counts = { ready: 0, duplicate: 0, problem: 0 };
  const values = {
    ...preview,
    id: same?.id,
    state: 'preview',
    counts,
    createdAt: new Date(),
  } as const;
  return (await db.save(db.create(Import, values))).id;
}

function mended({ faults }: ImportRow, { name, latitude, leftOut }: MendRowInput): RowFault[] {
  const staying = faults.filter((fault) => {
    if (fault === 'left_out') return leftOut === undefined;
    return fault in NAME_FAULTS ? name === undefined : latitude === undefined;
  });
  return leftOut ? ['left_out', ...staying] : staying;
}

@Controller()
export class PreviewHandlers {
  constructor(private readonly database: Database) {}

  @Handles(imports.preview)
  async preview(
    { filename = '', ...choices }: PreviewImportInput,
    { db, caller, request, response }: Context<typeof imports.preview>,
  ): Promise<ImportReply> {
    const bytes = await receive(request);
    const file = await readInThread('readFile', bytes, choices);
    const { swapped: chosen } = file.reading;
    const settled =
      file.isOwn && !chosen
        ? { rows: file.rows, swapped: false }
        : await settleOrder(db, file.rows, chosen);
    const rows = settled.rows.map(toStored);
    await judgeRows(db, caller.id, rows);

    const isSurprise = settled.swapped && chosen === undefined;
    const id = await this.database.transaction(async (work) => {
      await holdCaller(work.db, caller);
      await rememberPerson(work.db, caller);
      const importId = await replacePreview(work.db, {
        submittedBy: caller.id,
        filename,
        digest: createHash('sha256').update(bytes).digest('base64'),
        reading: { ...file.reading, swapped: settled.swapped },
        warnings: isSurprise ? [importWarnings.swapped, ...file.warnings] : file.warnings,
      });
      await insertRows(
        work.db,
        rows.map((row) => Object.assign(row, { importId })),
      );
      await recount(work.db, importId);
      return importId;
    });
    response.statusCode = 201;
    return viewOf(await findImport(db, caller, id));
  }

  @Handles(imports.mend)
  async mend(
    input: MendRowInput,
    { db, caller }: Context<typeof imports.mend>,
  ): Promise<ImportRowView> {
    const { id: importId, row, latitude, longitude } = input;
    if (latitude === undefined && longitude !== undefined)
      throw invalidInput({ latitude: 'Latitude is required' });
    if (longitude === undefined && latitude !== undefined)
      throw invalidInput({ longitude: 'Longitude is required' });
    const { state } = await lockImport(db, { id: importId, submittedBy: caller.id });
    if (state !== 'preview') throw importErrors.import_committed();
    const before = await db.findOneBy(ImportRow, { importId, row });
    if (!before) throw importErrors.import_row_not_found();

    const name = input.name ?? before.name;
    const changes = {
      name,
      foldedName: fold(name),
      latitude,
      longitude,
      faults: mended(before, input),
    };
    await db.update(ImportRow, { importId, row }, changes);
    // A row that repeated this one may now be the first of its kind.
    const namesakes = await db.find(ImportRow, {
      where: { importId, foldedName: Any([before.foldedName, changes.foldedName]) },
      order: { row: 'ASC' },
    });
    await judgeRows(db, caller.id, namesakes);
    await saveOutcomes(db, importId, namesakes);
    await recount(db, importId);
    return rowViewOf(await db.findOneByOrFail(ImportRow, { importId, row }));
  }
}
