import { defineCalls } from '../core/calls';
import { Flag, Nested, SerialId, Time, Uuid } from '../core/fields';
import { PageInput } from '../core/paging';
import { LocationView } from './views';

export class FavoriteInput {
  @SerialId() locationId!: number;
}

export class FavoriteRecord extends FavoriteInput {
  @SerialId() id!: number;
  @Uuid() userId!: string;
  @Time() createdAt!: string;
}

export class FavoriteView extends FavoriteRecord {
  @Nested(LocationView) location!: LocationView;
}

export class FavoriteCheckView {
  @Flag() isFavorited!: boolean;
}

export const favorites = defineCalls('locations.favorites', {
  list: {
    summary: "The caller's favourites among the approved locations, latest first",
    http: 'GET /api/favorites',
    access: 'user',
    input: PageInput,
    output: [FavoriteView],
    paged: true,
  },
  check: {
    summary: "Whether a location is one of the caller's favourites",
    http: 'GET /api/favorites/check/:locationId',
    access: 'user',
    input: FavoriteInput,
    output: FavoriteCheckView,
  },
  add: {
    summary: 'Save a location. Harmless to repeat.',
    http: 'POST /api/favorites',
    access: 'user',
    input: FavoriteInput,
    output: FavoriteRecord,
    creates: true,
  },
  remove: {
    summary: 'Stop saving a location. Harmless to repeat.',
    http: 'DELETE /api/favorites/:locationId',
    access: 'user',
    input: FavoriteInput,
  },
});
