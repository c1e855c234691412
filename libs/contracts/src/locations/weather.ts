import { defineCalls } from '../core/calls';
import { Decimal, Nested, OneOf, Text, Time } from '../core/fields';
import { LocationRef } from './spots';

export const WEATHER_HOURS = 12;

/** `off` is the operator's choice; `unavailable` is worth asking about again. */
const WEATHER_STATES = ['ready', 'unavailable', 'off'] as const;
export type WeatherState = (typeof WEATHER_STATES)[number];

const DAYLIGHT_KINDS = ['ordinary', 'polarDay', 'polarNight'] as const;

const LOCAL = { description: "On the spot's own clock, as 2027-01-09T09:00" };

/** Null is a value that the provider lacks. */
export class AirView {
  @Time() at!: string;
  @Text(LOCAL) atLocal!: string;
  @Decimal({ nullable: true, description: '°C' }) temperature!: number | null;
  @Decimal({ nullable: true, description: 'km/h' }) windSpeed!: number | null;
  @Decimal({ nullable: true, description: 'km/h' }) windGusts!: number | null;
  @Decimal({ nullable: true, description: 'Only at 0 °C or below, in wind' })
  windChill!: number | null;
}

export class ForecastView {
  @OneOf(WEATHER_STATES) state!: WeatherState;
  @Time({ nullable: true }) fetchedAt!: string | null;
  @Nested(AirView, { nullable: true }) now!: AirView | null;
  @Nested([AirView]) hours!: AirView[];
}

export class ModelledSeaView {
  @OneOf(WEATHER_STATES) state!: WeatherState;
  @Decimal({ nullable: true, description: '°C at the surface' }) temperature!: number | null;
  @Decimal({ nullable: true, description: 'Metres' }) waveHeight!: number | null;
}

export class DaylightView {
  @OneOf(DAYLIGHT_KINDS) kind!: (typeof DAYLIGHT_KINDS)[number];
  @Text({ nullable: true, ...LOCAL }) sunriseLocal!: string | null;
  @Text({ nullable: true, ...LOCAL }) sunsetLocal!: string | null;
}

export class WeatherView {
  @Text() timeZone!: string;
  @Nested(DaylightView) daylight!: DaylightView;
  @Nested(ForecastView) forecast!: ForecastView;
  @Nested(ModelledSeaView, { nullable: true, description: 'For sea spots only. Not measured.' })
  modelledSea!: ModelledSeaView | null;
}

export const weather = defineCalls('locations.weather', {
  at: {
    summary: "A location's daylight, and its forecast from Open-Meteo (CC BY 4.0)",
    http: 'GET /api/locations/:id/weather',
    access: 'user',
    input: LocationRef,
    output: WeatherView,
    rateLimit: { requests: 120, seconds: 3600 },
  },
});
