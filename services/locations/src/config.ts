import { ServiceSettings, Url } from '@coldspot/platform';

export class LocationsSettings extends ServiceSettings {
  /** A Nominatim-compatible service, to search instead of the gazetteer. */
  @Url(['http', 'https'], { optional: true }) GEOCODER_URL?: string;
}
