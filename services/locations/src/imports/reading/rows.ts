import { stripVTControlCharacters } from 'node:util';
import {
  check,
  type CreateLocationInput,
  type DecimalMark,
  LOCATION_LIMITS,
  lengthOf,
  type RowFault,
  spots,
} from '@coldspot/contracts';
import { compile } from 'html-to-text';
import { DETAILS, OWN_MARK, unguard } from '../../exports/columns';
import type { Layout } from './layout';
import { faultOf, readPosition } from './positions';
import { bestOf, type Line, sampleOf, shareOf } from './table';

export type Details = Pick<CreateLocationInput, (typeof DETAILS)[number]>;

/** A row as the file gives it. Its point may be out of range, if a fault says so. */
export interface ReadRow {
  row: number;
  name: string;
  comment: string;
  isCut: boolean;
  latitude: number | null;
  longitude: number | null;
  given: string;
  details: Details;
  faults: RowFault[];
}

export interface Columns {
  name: number;
  description: number;
  address: number;
}

const PLACEHOLDER =
  /^([^\p{L}\p{N}\p{So}]+|null|nil|none|nan|undefined|n\/?a|#[\w/]+[!?]?|unknown|tbd|(sub|grand )?totals?|summe|\(?(no name|unnamed|untitled|sans (nom|titre)|unbenannt|ohne (name|titel))( (placemark|polygon|path))?\)?|(point|placemark|waypoint|wpt|punkt) ?\d+|\[object Object\])$/iu;
const HTML =
  /<\/?(a|b|i|u|p|br|div|span|img|font|em|strong|ul|ol|li|table|tr|td|h[1-6]|script|style|html|body)(\s[^<>]*)?\/?>|&(#\d+|#x[\da-f]+|[a-z]{2,8});/i;
const CONTROL = /[^\P{Cc}\n\t]|\p{Cs}/gu;

/** A line within a cell that is itself a row: separators around two numbers with decimals. */
const SWALLOWED_ROW = /\n.{0,200}[,;\t|]"?-?\d{1,3}[.,]\d+"?[,;\t|]"?-?\d{1,3}[.,]\d/;

const htmlToText = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 100, maxInputLength: 200_000 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'td', format: 'inlineSurround', options: { suffix: ' ' } },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      options: { uppercase: false },
    })),
  ],
});

function plainText(cell: string): string {
  const text = HTML.test(cell)
    ? htmlToText(cell)
        .replace(/ *\n */g, '\n')
        .replace(/\n{3,}/g, '\n\n')
    : cell;
  return stripVTControlCharacters(text)
    .replace(/^="(.*)"$/, '$1')
    .normalize('NFC');
}

const storable = (text: string): string => text.replace(CONTROL, '').trim();

function cut(text: string, length: number): string {
  return text.length <= length
    ? text
    : Array.from(text.slice(0, 2 * length))
        .slice(0, length)
        .join('');
}

function nameFault(name: string, isOwn: boolean): RowFault | undefined {
  if (/^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name)) return 'no_name';
  if (lengthOf(name) > LOCATION_LIMITS.name) return 'long_name';
  if (isOwn) return undefined;
  if (name.includes('\ufffd')) return 'garbled_name';
  return PLACEHOLDER.test(name) ? 'placeholder_name' : undefined;
}

/** Reads the columns that are headed as a spot's own fields are. A value that does not fit is left out. */
function detailReader(
  headings: string[],
  text: (cell: string) => string,
): (cells: string[]) => Details {
  const plain = headings.map((heading) => heading.replace(/[\s_]/g, '').toLowerCase());
  const columns = DETAILS.map((name) => [name, plain.indexOf(name.toLowerCase())] as const);
  const seen = new Map<string, unknown>();
  const valueOf = (name: (typeof DETAILS)[number], cell: string): unknown => {
    if (name === 'approximate') return /^(true|yes|1)$/i.test(cell);
    const key = `${name} ${cell}`;
    if (!seen.has(key)) {
      const { value, errors } = check(spots.update.input, { id: 1, [name]: text(cell) });
      seen.set(key, errors[name] ? undefined : value[name]);
    }
    return seen.get(key);
  };
  return (cells) =>
    Object.fromEntries(
      columns.flatMap(([name, column]) =>
        cells[column] ? [[name, valueOf(name, cells[column])]] : [],
      ),
    );
}

/** A stray separator shifts the cells after it, and may leave numbers that pass for coordinates. */
function overflowTest(
  { headings, data, position }: Layout,
  { description }: Columns,
): (line: Line) => boolean {
  const widths = sampleOf(data, 100).map(({ cells }) => cells.length);
  const usual = bestOf(widths, (width) => shareOf(widths, (other) => other === width));
  const endsInProse = description === headings.length - 1;
  return ({ cells }) => {
    if (headings.length === 0 || !cells.slice(headings.length).some(Boolean)) return false;
    const hasDecimals = position.every((column) => /\D/.test(cells[column]?.slice(1) ?? ''));
    return !hasDecimals || !(endsInProse || cells.length === usual);
  };
}

export const isOwnExport = ({ headings }: Layout): boolean => headings.includes(OWN_MARK);

export function readRows(
  layout: Layout,
  columns: Columns,
  { decimalMark, isDelimited }: { decimalMark: DecimalMark; isDelimited: boolean },
): ReadRow[] {
  const { headings, data, position } = layout;
  // What this site wrote is already plain text, and must come back as it was.
  const isOwn = isOwnExport(layout);
  const text = (cell = ''): string => {
    const bare = isDelimited ? unguard(cell) : cell;
    return storable(isOwn ? bare : plainText(bare));
  };
  const detailsOf = detailReader(headings, text);
  const overflows = overflowTest(layout, columns);
  const shapeFault = (line: Line): RowFault | undefined => {
    if (!isDelimited || isOwn) return undefined;
    if (line.cells.some((cell) => SWALLOWED_ROW.test(cell))) return 'open_quote';
    return overflows(line) ? 'extra_cells' : undefined;
  };
  const header = headings.join();

  const readRow = (line: Line): ReadRow => {
    const { row, cells } = line;
    const name = isOwn
      ? text(cells[columns.name]).replace(/[\n\t]/g, ' ')
      : text(cells[columns.name]).replace(/\s+/g, ' ');
    const runsOn =
      isDelimited && columns.description >= 0 && columns.description === headings.length - 1;
    const prose = runsOn
      ? cells.slice(columns.description).filter(Boolean).join(', ')
      : cells[columns.description];
    const comment = text(prose);
    const given = position.map((column) => cells[column] ?? '');
    const shape = shapeFault(line);
    const read = shape ? { fault: shape } : readPosition(given, decimalMark);
    const point = 'latitude' in read ? read : undefined;
    return {
      row,
      name: cut(name, 2 * LOCATION_LIMITS.name),
      comment: cut(comment, LOCATION_LIMITS.comment).trim(),
      isCut: cut(comment, LOCATION_LIMITS.comment) !== comment,
      latitude: point?.latitude ?? null,
      longitude: point?.longitude ?? null,
      given: cut(
        storable(given.filter(Boolean).join(' · ') || (cells[columns.address] ?? '')),
        200,
      ),
      details: detailsOf(cells),
      faults: [point ? faultOf(point) : read.fault, nameFault(name, isOwn)].filter(
        (fault) => fault !== undefined,
      ),
    };
  };
  // Files that were joined end to end repeat their header.
  return data.filter(({ cells }) => cells.join() !== header).map(readRow);
}
