import { type Box, MAX_ZOOM, parsePoint, type Point, wrapLongitude } from '@coldspot/contracts';

export interface Position extends Point {
  zoom: number;
}

/** What a map is asked to show. */
export type MapView = Position | Box;

export const MIN_ZOOM = 1;
export const DEFAULT_POSITION: Position = { latitude: 51.0447, longitude: -114.0719, zoom: 8 };

export function boxAround(points: Point[]): Box {
  const latitudes = points.map((point) => point.latitude);
  const longitudes = points.map((point) => point.longitude);
  return {
    west: Math.min(...longitudes),
    south: Math.min(...latitudes),
    east: Math.max(...longitudes),
    north: Math.max(...latitudes),
  };
}

/** `latitude,longitude,zoom`, as the address bar holds it. */
export function formatPosition({ latitude, longitude, zoom }: Position): string {
  return `${latitude.toFixed(5)},${wrapLongitude(longitude).toFixed(5)},${zoom}`;
}

export function parsePosition(text: string | null): Position | null {
  const [, pair = '', zoom] = /^(.+),(\d+)$/.exec(text ?? '') ?? [];
  const point = parsePoint(pair);
  return point && { ...point, zoom: Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, Number(zoom))) };
}
