import { check, fieldsOf, importDamaged, logFileErrors, LoggedPlunge } from '@coldspot/contracts';
import { unguard } from '../../exports/columns';
import { flagIn, plain } from './keywords';
import { openFile } from './open-file';
import { assertFits } from './table';

const FIELDS = new Map([...fieldsOf(LoggedPlunge).keys()].map((name) => [plain(name), name]));

/** A time that names its offset, in UTC. One that names none is left to be refused. */
function inUtc(cell: string): string {
  const parts = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+) ?(Z|[+-]\d\d:?\d\d)$/.exec(cell);
  const [, day = '', clock = '', offset = ''] = parts ?? [];
  const time = new Date(`${day}T${clock}${offset}`);
  if (Number.isNaN(time.getTime())) return cell;
  // JavaScript would read 30 February as a day in March.
  return new Date(day).toISOString().startsWith(day) ? time.toISOString() : cell;
}

/** What cannot be read for certain stays text, which the check then refuses. */
function valueOf(name: string, cell: string): unknown {
  if (cell === '') return undefined;
  if (name === 'at') return inUtc(cell);
  if (name === 'measured') return flagIn(cell) ?? cell;
  if (name === 'waterTemp') return Number(cell.replace(',', '.').replace('−', '-'));
  // "1,000" and "1.000" are a thousand in one country and one in another.
  if (name === 'seconds' || name === 'locationId') return /^\d+$/.test(cell) ? Number(cell) : cell;
  return unguard(cell);
}

/** An exported plunge log. One bad row refuses the file, so that nothing is left out unseen. */
export async function readLog(bytes: Buffer): Promise<LoggedPlunge[]> {
  const [header, ...lines] = (await openFile(bytes, {})).table.lines;
  const headings = (header?.cells ?? []).map((cell) => FIELDS.get(plain(cell)) ?? '');
  if (!headings.includes('at') || !headings.includes('locationName'))
    throw logFileErrors.not_a_log();
  assertFits(lines.length);
  return lines.map(({ row, cells }) => {
    const given = headings.map(
      (heading, column) => [heading, valueOf(heading, cells[column] ?? '')] as const,
    );
    const { value, errors } = check(LoggedPlunge, Object.fromEntries(given));
    const [fault] = Object.entries(errors);
    if (fault) throw importDamaged(`row ${row}, ${fault.join(': ')}`);
    return value;
  });
}
