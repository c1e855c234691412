import { tileAt } from '@coldspot/testing';

/** Where the synthetic spots lie thickest. */
export const RUHR = { latitude: 51.45, longitude: 7.01 };

export const ZOOMS = { world: 2, country: 6, town: 11 };

/** The 3 × 3 tiles that fill a small screen. */
export function tilesAt(z: number, query = ''): string[] {
  const { x, y } = tileAt(RUHR, z);
  return [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].map((dy) => `/api/map/${z}/${x + dx}/${y + dy}${query}`),
  );
}
