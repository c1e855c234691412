/** The offline map is cut along tile borders: one cell for the world, and 1,024 in detail. */
export const OUTLINE_LEVELS = {
  world: { zoom: 0, extent: 8192 },
  detail: { zoom: 5, extent: 8192 },
} as const;

export const OUTLINE_LAYERS = ['seas', 'lakes', 'rivers', 'provinces', 'countries'] as const;
export type OutlineLayerName = (typeof OUTLINE_LAYERS)[number];

/** `x, y, dx, dy, dx, dy…`, from the cell's top left corner, which is `extent` units wide. */
export type Line = number[];

export type Town = [name: string, latitude: number, longitude: number, population: number];

export interface OutlineCell extends Record<OutlineLayerName, Line[]> {
  /** Largest first. */
  towns: Town[];
}
