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
import { flagIn, plain } from './keywords';

type Name = (typeof DETAILS)[number];
export type Details = Pick<CreateLocationInput, Name>;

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
    // Whatever is not a known no hides the point.
    if (name === 'approximate') return flagIn(cell) ?? true;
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
