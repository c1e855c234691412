import { defineCalls } from '../core/calls';
import { type FieldOptions, Text } from '../core/fields';
import { PageInput } from '../core/paging';
import { BoxText, PointText } from './coordinates';
import { LocationPreview, LocationView } from './views';

export const SEARCH_LENGTH = { min: 3, max: 200 } as const;

export function SearchText(options: FieldOptions = {}): PropertyDecorator {
  const tooShort = `Type at least ${SEARCH_LENGTH.min} characters to search`;
  return Text({ ...options, ...SEARCH_LENGTH, tooShort, required: tooShort });
}

export class ListLocationsInput extends PageInput {
  @SearchText({ optional: true, description: 'Ignores case and accents' }) q?: string;

  @PointText({ optional: true, description: 'lat,lon: sorts by distance and adds distanceKm' })
  near?: string;

  @BoxText({ optional: true, description: 'w,s,e,n: may cross the date line' }) bbox?: string;
}

export class SearchLocationsInput extends PageInput {
  @SearchText() query!: string;
}

export const search = defineCalls('locations.search', {
  list: {
    summary: 'Approved locations: nearest first with near, else best match with q, else newest',
    http: 'GET /api/locations',
    access: 'public',
    input: ListLocationsInput,
    output: [LocationView],
    visitorOutput: [LocationPreview],
    paged: true,
  },
  byText: {
    summary: 'Approved locations that match, by name first and then by place',
    http: 'GET /api/locations/search/:query',
    access: 'public',
    input: SearchLocationsInput,
    output: [LocationView],
    visitorOutput: [LocationPreview],
    paged: true,
  },
});
