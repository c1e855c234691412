import { OUTLINE_LEVELS, type OutlineCell } from './outline-format.mjs';

/** Set by the build, which also writes the files. */
declare const OUTLINE_URL: string;

const cells = new Map<string, Promise<OutlineCell | null>>();

export function levelFor(zoom: number): { zoom: number; extent: number } {
  return zoom < OUTLINE_LEVELS.detail.zoom ? OUTLINE_LEVELS.world : OUTLINE_LEVELS.detail;
}

export const cellUrl = (z: number, x: number, y: number): string =>
  `${OUTLINE_URL}/${z}-${x}-${y}.json`;

/** Null when it cannot be loaded; the next request tries again. */
export function loadCell(z: number, x: number, y: number): Promise<OutlineCell | null> {
  const name = cellUrl(z, x, y);
  const cell =
    cells.get(name) ??
    fetch(name)
      .then((response) => {
        if (!response.ok) throw new Error(response.statusText);
        return response.json() as Promise<OutlineCell>;
      })
      .catch(() => {
        cells.delete(name);
        return null;
      });
  cells.set(name, cell);
  return cell;
}
