import type { Box, Point } from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import type { Audience } from '../spots/visibility';

const COLUMNS = {
  'signed-in': {
    latitude: 'latitude',
    longitude: 'longitude',
    cell: 'cell',
    words: 'comment_words',
  },
  visitors: {
    latitude: 'coarse_latitude',
    longitude: 'coarse_longitude',
    cell: 'coarse_cell',
    words: 'preview_words',
  },
} as const;

/**
 * One statement over `summaries`. It names only the columns that its audience may know, so that no
 * filter, order or distance can tell them more than a reply does.
 */
export class SummaryQuery {
  readonly columns: (typeof COLUMNS)[Audience];
  private readonly values: unknown[] = [];
  private readonly conditions: string[] = [];

  constructor(audience: Audience) {
    this.columns = COLUMNS[audience];
  }

  /** The placeholder for a value. */
  bind(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  where(condition: string): this {
    this.conditions.push(`(${condition})`);
    return this;
  }

  within({ west, south, east, north }: Box): this {
    const { latitude, longitude } = this.columns;
    const part = (from: number, to: number): string => {
      const [w, s, e, n] = [this.bind(from), this.bind(south), this.bind(to), this.bind(north)];
      // The index works in single precision, so the edges are checked again. Written as one
      // opaque test, so that the planner does not count the same box twice.
      return `ST_MakePoint(${longitude}, ${latitude}) && ST_MakeEnvelope(${w}, ${s}, ${e}, ${n})
        AND CASE WHEN ${longitude} BETWEEN ${w} AND ${e} THEN ${latitude} BETWEEN ${s} AND ${n} END`;
    };
    return this.where(
      west <= east ? part(west, east) : `${part(west, 180)} OR ${part(-180, east)}`,
    );
  }

  /** Along the globe, so the poles and the date line are no special case. */
  metresFrom(point: Point): string {
    const { latitude, longitude } = this.columns;
    return `(geography(ST_MakePoint(${longitude}, ${latitude})) <->
      geography(ST_MakePoint(${this.bind(point.longitude)}, ${this.bind(point.latitude)})))`;
  }

  /** `FROM` and `WHERE`, with the conditions so far. */
  get source(): string {
    return `FROM summaries WHERE ${this.conditions.join(' AND ') || 'true'}`;
  }

  run<Row>(db: EntityManager, statement: string): Promise<Row[]> {
    return db.query<Row[]>(statement, this.values);
  }
}
