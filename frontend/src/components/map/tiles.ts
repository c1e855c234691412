import type { Map as LeafletMap } from 'leaflet';

export const TILE_SIZE = 256;

export interface Tile {
  z: number;
  x: number;
  y: number;
  /** Degrees to add to its longitudes: 360 on the copy of the world that lies to the east. */
  shift: number;
}

/** The tiles of one zoom level that the map shows a part of. */
export function visibleTiles(map: LeafletMap, z: number): Tile[] {
  const count = 2 ** z;
  const bounds = map.getBounds();
  const first = map.project(bounds.getNorthWest(), z).divideBy(TILE_SIZE).floor();
  const last = map.project(bounds.getSouthEast(), z).divideBy(TILE_SIZE).floor();
  const tiles: Tile[] = [];
  for (let y = Math.max(0, first.y); y <= Math.min(count - 1, last.y); y++) {
    for (let column = first.x; column <= last.x; column++) {
      const world = Math.floor(column / count);
      tiles.push({ z, x: column - world * count, y, shift: world * 360 });
    }
  }
  return tiles;
}
