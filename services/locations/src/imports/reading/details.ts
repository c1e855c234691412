import {
  check,
  type CreateLocationInput,
  ENTRIES,
  FACILITIES,
  SPOT_ACCESS,
  spots,
  WATER_TYPES,
} from '@coldspot/contracts';
import { DETAILS } from '../../exports/columns';

type Name = (typeof DETAILS)[number];
export type Details = Pick<CreateLocationInput, Name>;

/** A spreadsheet rewrites "true" in its own language, so whatever is not a known no hides the point. */
const NO =
  /^(false|no|n|0|-|faux|non|falsch|nein|falso|falskt?|usann|onwaar|nee|nej|nei|epätosi|ei|fałsz|ложь)$/i;

const plain = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
const CHOICES = new Map(
  [...WATER_TYPES, ...ENTRIES, ...FACILITIES, ...SPOT_ACCESS].map((choice) => [
    plain(choice),
    choice,
  ]),
);
const CHOSEN_FROM_LIST: Name[] = ['waterType', 'entry', 'facilities', 'access'];

/** Reads the columns that are headed as a spot's own fields are. */
export class DetailReader {
  /** The columns with values that do not fit, which are left out. */
  readonly unfit = new Set<Name>();
  private readonly columns: (readonly [Name, number])[];
  private readonly seen = new Map<string, unknown>();

  constructor(
    headings: string[],
    private readonly text: (cell: string) => string,
  ) {
    this.columns = DETAILS.map((name) => [name, headings.map(plain).indexOf(plain(name))]);
  }

  read(cells: string[]): Details {
    return Object.fromEntries(
      this.columns.flatMap(([name, column]) =>
        cells[column] ? [[name, this.valueOf(name, cells[column])]] : [],
      ),
    );
  }

  private valueOf(name: Name, cell: string): unknown {
    if (name === 'approximate') return !NO.test(cell);
    const key = `${name} ${cell}`;
    if (!this.seen.has(key)) {
      const choices = cell.split(/[,;]/).map((part) => CHOICES.get(plain(part)) ?? part);
      const given = CHOSEN_FROM_LIST.includes(name) ? choices.join() : this.text(cell);
      const { value, errors } = check(spots.update.input, { id: 1, [name]: given });
      if (errors[name]) this.unfit.add(name);
      this.seen.set(key, errors[name] ? undefined : value[name]);
    }
    return this.seen.get(key);
  }
}
