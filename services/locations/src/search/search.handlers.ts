import {
  type ListLocationsInput,
  type Page,
  parseBox,
  parsePoint,
  search,
  type SearchLocationsInput,
} from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { publicView, type SpotView } from '../spots/spot-view';
import { Spot } from '../spots/spot.entity';
import { isPublic } from '../spots/visibility';
import { bestMatchFirst, type Hit, type Listing, nearestFirst, newestFirst } from './orderings';

@Controller()
export class SearchHandlers {
  @Handles(search.list)
  async list(
    input: ListLocationsInput,
    { db, audience }: Context<typeof search.list>,
  ): Promise<Page<SpotView>> {
    const { q, near, bbox } = input;
    const box = bbox ? parseBox(bbox) : null;
    const point = near ? parsePoint(near) : null;
    const listing = { db, audience, page: input, box, filters: input };
    if (point) return viewsOf(listing, await nearestFirst(listing, point, q));
    return viewsOf(listing, await (q ? bestMatchFirst(listing, q) : newestFirst(listing)));
  }

  @Handles(search.byText)
  async byText(
    input: SearchLocationsInput,
    { db, audience }: Context<typeof search.byText>,
  ): Promise<Page<SpotView>> {
    const listing = { db, audience, page: input, box: null, filters: {} };
    return viewsOf(listing, await bestMatchFirst(listing, input.query));
  }
}

async function viewsOf({ db, audience }: Listing, hits: Page<Hit>): Promise<Page<SpotView>> {
  if (hits.items.length === 0) return { items: [], next: null };
  const spots = await db.find(Spot, {
    where: { id: Any(hits.items.map(({ id }) => id)) },
    relations: { submitter: true },
  });
  const byId = new Map(spots.filter(isPublic).map((spot) => [spot.id, spot]));
  const items = hits.items.flatMap(({ id, metres }) => {
    const spot = byId.get(id);
    const distanceKm = metres === undefined ? undefined : Math.round(metres) / 1000;
    // A spot may have been deleted since it was found.
    return spot ? { ...publicView(spot, audience), distanceKm } : [];
  });
  return { items, next: hits.next };
}
