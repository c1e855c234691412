import { check, importDamaged, logFileErrors, LoggedPlunge } from '@coldspot/contracts';
import { unguard } from '../../exports/columns';
import { openFile } from './open-file';
import { assertFits } from './table';

const NUMBERS = ['locationId', 'seconds', 'waterTemp'];

function valueOf(heading: string, cell: string): unknown {
  if (cell === '') return undefined;
  if (heading === 'measured') return /^(true|1)$/i.test(cell);
  return NUMBERS.includes(heading) ? Number(cell.replace(',', '.')) : unguard(cell);
}

/** An exported plunge log. One bad row refuses the file, so that nothing is left out unseen. */
export async function readLog(bytes: Buffer): Promise<LoggedPlunge[]> {
  const [header, ...lines] = (await openFile(bytes, {})).table.lines;
  const headings = header?.cells ?? [];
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
