import type { Point } from '@coldspot/contracts';

const STEPS = [0, -1, 1];

/** The map tiles that hold the points, as `[x, y]`, and then those that touch them. */
export function cellsAround(points: Point[], zoom: number): [number, number][] {
  const count = 2 ** zoom;
  const own = points.map(({ latitude, longitude }) => {
    const north = Math.asinh(Math.tan((latitude * Math.PI) / 180)) / Math.PI;
    const y = Math.min(count - 1, Math.max(0, Math.floor(((1 - north) / 2) * count)));
    return { x: Math.floor(((longitude + 180) / 360) * count), y };
  });
  const cells = new Map<number, [number, number]>();
  for (const [east, south] of STEPS.flatMap((a) => STEPS.map((b) => [a, b] as const))) {
    for (const cell of own) {
      const [x, y] = [(cell.x + east + count) % count, cell.y + south];
      if (y >= 0 && y < count) cells.set(y * count + x, [x, y]);
    }
  }
  return [...cells.values()];
}
