import {
  type Audience,
  type Box,
  Decimal,
  Int,
  type Page,
  type PageInput,
  type Point,
  SerialId,
  type SpotFilters,
} from '@coldspot/contracts';
import { ByAge, readPage } from '@coldspot/platform';
import type { EntityManager } from 'typeorm';
import { SummaryQuery } from '../summaries/summary-query';
import { matchesAnywhere, RANKS } from './text-match';

export interface Listing {
  db: EntityManager;
  audience: Audience;
  page: PageInput;
  box: Box | null;
  filters: SpotFilters;
}

export interface Hit {
  id: number;
  metres?: number;
}

class DistanceKey {
  @Decimal({ min: 0 }) metres!: number;
  @SerialId() id!: number;
}

class RankKey {
  @Int({ min: 0, max: RANKS.length - 1 }) rank!: number;
  @SerialId() id!: number;
}

function filtered({ audience, box, filters }: Listing): SummaryQuery {
  const query = new SummaryQuery(audience).passing(filters);
  return box ? query.within(box) : query;
}

export function newestFirst(listing: Listing): Promise<Page<Hit>> {
  return readPage<ByAge, { id: number; createdAt: Date }>(listing.page, {
    key: ByAge,
    keyOf: (hit) => hit,
    fetch: (after, count) => {
      const query = filtered(listing);
      if (after) {
        const createdAt = query.bind(new Date(after.createdAt));
        query.where(`(created_at, id) < (${createdAt}, ${query.bind(after.id)})`);
      }
      return query.run(
        listing.db,
        `SELECT id, created_at AS "createdAt" ${query.source}
         ORDER BY created_at DESC, id DESC LIMIT ${query.bind(count)}`,
      );
    },
  });
}

export function nearestFirst(listing: Listing, point: Point, text?: string): Promise<Page<Hit>> {
  return readPage<DistanceKey, DistanceKey>(listing.page, {
    key: DistanceKey,
    keyOf: (hit) => hit,
    fetch: (after, count) => {
      const query = filtered(listing);
      const metres = query.metresFrom(point);
      if (text) query.where(matchesAnywhere(query, text));
      if (after) {
        query.where(`(${metres}, id) > (${query.bind(after.metres)}, ${query.bind(after.id)})`);
      }
      const limit = query.bind(count);
      // Ties are broken outside: before PostgreSQL 17, a second sort key rules the index out.
      return query.run(
        listing.db,
        `SELECT * FROM (
           SELECT id, ${metres} AS metres ${query.source}
           ORDER BY metres FETCH FIRST ${limit} ROWS WITH TIES
         ) nearest ORDER BY metres, id LIMIT ${limit}`,
      );
    },
  });
}

/**
 * Reads one rank after another until the page is full. Within a rank the order is by id, which an
 * index gives, so the matches of a common word are never all scored and sorted.
 */
export function bestMatchFirst(listing: Listing, text: string): Promise<Page<Hit>> {
  return readPage<RankKey, RankKey>(listing.page, {
    key: RankKey,
    keyOf: (hit) => hit,
    fetch: async (after, count) => {
      const hits: RankKey[] = [];
      for (const [rank, matches] of RANKS.entries()) {
        if (rank < (after?.rank ?? 0) || hits.length === count) continue;
        const query = filtered(listing);
        query.where(matches(query, text));
        const better = RANKS[rank - 1];
        if (better) query.where(`NOT (${better(query, text)})`);
        if (rank === after?.rank) query.where(`id < ${query.bind(after.id)}`);
        const rows = await query.run<Hit>(
          listing.db,
          `SELECT id ${query.source} ORDER BY id DESC LIMIT ${query.bind(count - hits.length)}`,
        );
        hits.push(...rows.map(({ id }) => ({ rank, id })));
      }
      return hits;
    },
  });
}
