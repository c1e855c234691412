import { ValidateBy, type ValidationArguments } from 'class-validator';
import { Decimal, type FieldOptions, Text, textRule } from '../core/fields';
import { isRecord } from '../core/shape';

export interface Point {
  latitude: number;
  longitude: number;
}

/** `west` is greater than `east` when the box crosses the date line. */
export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** Visitors get every point, and all get an approximate one, to 2 decimals: about a kilometre. */
export const COARSE_DECIMALS = 2;

export function coarsen({ latitude, longitude }: Point): Point {
  // Adding zero turns -0 into 0, whose sign would tell on which side of the line a point lies.
  const round = (degrees: number): number => Number(degrees.toFixed(COARSE_DECIMALS)) + 0;
  return { latitude: round(latitude), longitude: round(longitude) };
}

export const NULL_ISLAND = 'Please set a location: 0, 0 is not a real spot';

export function Latitude(options: FieldOptions = {}): PropertyDecorator {
  return Decimal({
    ...options,
    min: -90,
    max: 90,
    required: 'Latitude is required',
    outOfRange: 'Latitude must be between -90 and 90',
  });
}

/** Also refuses 0 when the same input's `latitude` is 0, which is how unset points arrive. */
export function Longitude(options: FieldOptions = {}): PropertyDecorator {
  const validate = (longitude: unknown, args?: ValidationArguments): boolean =>
    !(longitude === 0 && isRecord(args?.object) && args.object.latitude === 0);
  return Decimal({
    ...options,
    min: -180,
    max: 180,
    required: 'Longitude is required',
    outOfRange: 'Longitude must be between -180 and 180',
    rules: [ValidateBy({ name: 'nullIsland', validator: { validate } }, { message: NULL_ISLAND })],
  });
}

/** Brings a longitude from a map that was panned round the world back to -180…180. */
export function wrapLongitude(longitude: number): number {
  if (Math.abs(longitude) <= 180) return longitude;
  const wrapped = ((((longitude + 180) % 360) + 360) % 360) - 180;
  return Number(wrapped.toFixed(9));
}

function numbersIn(text: string): number[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  return numbers.every(Number.isFinite) ? numbers : [];
}

/** Reads `lat,lon`. */
export function parsePoint(text: string): Point | null {
  const [latitude, longitude, extra] = numbersIn(text);
  if (latitude === undefined || longitude === undefined || extra !== undefined) return null;
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}

/** Reads `w,s,e,n`. Longitudes may run past ±180, as those of a panned map do. */
export function parseBox(text: string): Box | null {
  const [west, south, east, north, extra] = numbersIn(text);
  if (west === undefined || south === undefined || east === undefined || north === undefined) {
    return null;
  }
  if (extra !== undefined || south > north || south < -90 || north > 90) return null;
  return east - west >= 360
    ? { west: -180, south, east: 180, north }
    : { west: wrapLongitude(west), south, east: wrapLongitude(east), north };
}

export function formatBox({ west, south, east, north }: Box): string {
  return [west, south, east, north].join(',');
}

export function PointText(options: FieldOptions): PropertyDecorator {
  const rule = textRule('Must be latitude,longitude', (text) => parsePoint(text) !== null);
  return Text({ ...options, max: 100, rules: [rule] });
}

export function BoxText(options: FieldOptions): PropertyDecorator {
  const rule = textRule('Must be west,south,east,north', (text) => parseBox(text) !== null);
  return Text({ ...options, max: 200, rules: [rule] });
}
