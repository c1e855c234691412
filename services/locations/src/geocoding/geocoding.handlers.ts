import {
  GEOCODE_RESULTS,
  type GeocodeInput,
  geocoding,
  type PlaceView,
  type ReverseGeocodeInput,
} from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { findTowns, placeNamesAt, placeOf } from './gazetteer';
import { Nominatim } from './nominatim';

@Controller()
export class GeocodingHandlers {
  constructor(private readonly nominatim: Nominatim) {}

  @Handles(geocoding.forward)
  forward(
    { q, limit = GEOCODE_RESULTS.default }: GeocodeInput,
    { db }: Context<typeof geocoding.forward>,
  ): Promise<PlaceView[]> {
    return this.nominatim.isConfigured ? this.nominatim.search(q, limit) : findTowns(db, q, limit);
  }

  @Handles(geocoding.reverse)
  async reverse(
    { lat, lon }: ReverseGeocodeInput,
    { db }: Context<typeof geocoding.reverse>,
  ): Promise<PlaceView> {
    const point = { latitude: lat, longitude: lon };
    if (this.nominatim.isConfigured) return this.nominatim.reverse(point);
    return placeOf(point, await placeNamesAt(db, point));
  }
}
