import {
  importFileErrors,
  importWarnings,
  type ReadingChoices,
  type ReadingView,
} from '@coldspot/contracts';
import { scoreOf, wordsIn } from './headings';
import {
  findColumn,
  findPosition,
  guessDescriptionColumn,
  guessNameColumn,
  type Layout,
} from './layout';
import { openFile } from './open-file';
import { type Columns, isOwnExport, type ReadRow, readRows } from './rows';
import { assertFits, sampleOf } from './table';

export interface ReadFile {
  reading: ReadingView;
  warnings: string[];
  rows: ReadRow[];
  /** This site wrote it, so its coordinates are in the right order. */
  isOwn: boolean;
}

const fromChoice = (column: number | undefined): number | undefined =>
  column === undefined ? undefined : column - 1;

function withChosenPosition(layout: Layout, choices: ReadingChoices): Layout {
  const north = fromChoice(choices.latitudeColumn) ?? layout.position[0];
  const east = fromChoice(choices.longitudeColumn) ?? layout.position.at(-1);
  if (choices.latitudeColumn === undefined && choices.longitudeColumn === undefined) return layout;
  const position = [...new Set([north ?? -1, east ?? -1])].filter((column) => column >= 0);
  return { ...layout, position, isPositionGuessed: false };
}

function chooseColumns(
  layout: Layout,
  choices: ReadingChoices,
): Columns & { isNameGuessed: boolean } {
  const { headings } = layout;
  const chosenName = fromChoice(choices.nameColumn);
  const headed = findColumn(layout, 'name');
  const isSure = scoreOf(headings[headed] ?? '', 'name') > 0.1;
  const name = chosenName ?? (isSure ? headed : guessNameColumn(layout));
  const ownComment = isOwnExport(layout) ? headings.indexOf('comment') : -1;
  const description =
    fromChoice(choices.descriptionColumn) ??
    (ownComment >= 0 ? ownComment : undefined) ??
    (headings.length > 0
      ? findColumn(layout, 'description', name)
      : guessDescriptionColumn(layout, name));
  const isNameGuessed = chosenName === undefined && !isSure;
  return { name, description, address: findColumn(layout, 'address'), isNameGuessed };
}

/** One cell under a heading such as "lon, lat" is in that order. */
function isLongitudeFirst({ position, headings }: Layout): boolean {
  const said = position.length === 1 ? wordsIn(headings[position[0] ?? 0] ?? '').join('') : '';
  return /(lon|lng).*lat/.test(said);
}

function describeColumns({ headings, data }: Layout): ReadingView['columns'] {
  const sample = sampleOf(data, 50);
  const width = Math.max(
    headings.length,
    ...sample.map(({ cells }) => cells.findLastIndex(Boolean) + 1),
  );
  const brief = (text = ''): string => text.slice(0, 60).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  return Array.from({ length: width }, (_, column) => ({
    heading: brief(headings[column]),
    example: brief(sample.find(({ cells }) => cells[column])?.cells[column]),
  }));
}

/** Reads a file of places. The rows are not yet swapped, whatever `reading.swapped` says. */
export async function readFile(bytes: Buffer, choices: ReadingChoices = {}): Promise<ReadFile> {
  const { table, ...source } = await openFile(bytes, choices);
  const layout = withChosenPosition(findPosition(table, choices), choices);
  const columns = chooseColumns(layout, choices);
  const { decimalMark = 'either' } = choices;
  assertFits(layout.data.length);
  const rows = readRows(layout, columns, { decimalMark, isDelimited: source.format === 'csv' });
  if (rows.length === 0) throw importFileErrors.import_empty();

  const { headerRow, position } = layout;
  const lacksHeader = !table.headings && headerRow === 0 && choices.headerRow === undefined;
  const titles = table.lines.filter(({ row }) => row < headerRow).length;
  const doubts = [
    columns.isNameGuessed && columns.name >= 0 && importWarnings.guessedName,
    layout.isPositionGuessed && importWarnings.guessedPosition,
  ];
  const warnings = [
    ...(table.warnings ?? []),
    ...(lacksHeader ? [importWarnings.noHeader] : doubts),
    titles > 0 && importWarnings.titles(titles),
    position.length === 0 && importWarnings.noPosition,
  ];
  const reading = {
    sheets: [],
    ...source,
    decimalMark,
    headerRow: table.headings ? undefined : headerRow,
    columns: describeColumns(layout),
    nameColumn: columns.name + 1,
    descriptionColumn: columns.description + 1,
    latitudeColumn: (position[0] ?? -1) + 1,
    longitudeColumn: (position.at(-1) ?? -1) + 1,
    swapped: choices.swapped ?? (isLongitudeFirst(layout) || undefined),
  };
  return {
    reading,
    rows,
    warnings: warnings.filter((each) => each !== false),
    isOwn: isOwnExport(layout),
  };
}
