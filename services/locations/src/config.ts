import { Text } from '@coldspot/contracts';
import { ServiceSettings, Url } from '@coldspot/platform';

export class LocationsSettings extends ServiceSettings {
  /** A Nominatim-compatible service, to search instead of the gazetteer. */
  @Url(['http', 'https'], { optional: true }) GEOCODER_URL?: string;

  /** What stands before `/v1/forecast`, and before `/v1/marine` unless that has its own. */
  @Url(['http', 'https'], { optional: true }) WEATHER_URL?: string;
  @Url(['http', 'https'], { optional: true }) WEATHER_MARINE_URL?: string;
  /** For Open-Meteo's paid service. */
  @Text({ optional: true }) WEATHER_API_KEY?: string;
}
