import { type Coords, type DoneCallback, GridLayer } from 'leaflet';
import { levelFor, loadCell } from './outline-cells';
import type { Line, OutlineCell } from './outline-format.mjs';
import { TILE_SIZE } from './tiles';

/** How far from a corner its rounding starts, in a cell's units. The shapes are coarse. */
const ROUNDING = 7;

function trace(lines: Line[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    let [x = 0, y = 0] = line;
    path.moveTo(x, y);
    for (let index = 2; index < line.length; index += 2) {
      const [dx = 0, dy = 0] = line.slice(index, index + 2);
      const part = Math.min(0.5, ROUNDING / Math.hypot(dx, dy));
      path.quadraticCurveTo(x, y, x + dx * part, y + dy * part);
      x += dx;
      y += dy;
      path.lineTo(x - dx * part, y - dy * part);
    }
    path.lineTo(x, y);
  }
  return path;
}

const traced = new WeakMap<Line[], Path2D>();

function pathOf(lines: Line[]): Path2D {
  const path = traced.get(lines) ?? trace(lines);
  traced.set(lines, path);
  return path;
}

function paint(
  context: CanvasRenderingContext2D,
  cell: OutlineCell,
  zoom: number,
  pixel: number,
): void {
  const theme = getComputedStyle(document.documentElement);
  const stroke = (lines: Line[], width: number, dashes: number[] = []): void => {
    context.lineWidth = width * pixel;
    context.setLineDash(dashes.map((length) => length * pixel));
    context.stroke(pathOf(lines));
  };
  context.lineJoin = 'round';
  context.fillStyle = context.strokeStyle = theme.getPropertyValue('--color-map-water');
  context.fill(pathOf(cell.seas), 'evenodd');
  context.fill(pathOf(cell.lakes), 'evenodd');
  if (zoom >= 7) stroke(cell.lakes, 1);
  // Rivers and borders are a kilometre or two off, which would mislead from close up.
  if (zoom > 11) return;
  stroke(cell.rivers, Math.max(0.6, zoom / 4 - 0.4));
  context.strokeStyle = theme.getPropertyValue('--color-map-border');
  if (zoom >= 3) stroke(cell.provinces, 1, [5, 3]);
  stroke(cell.countries, zoom < 5 ? 0.8 : 1.4);
}

/** Water and borders, painted on the land-coloured map. */
export class OutlineShapes extends GridLayer {
  protected override createTile({ x, y, z }: Coords, done: DoneCallback): HTMLElement {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = TILE_SIZE * Math.min(2, Math.ceil(devicePixelRatio));
    const level = levelFor(z);
    const tilesAcross = 2 ** (z - level.zoom);
    const span = level.extent / tilesAcross;
    void loadCell(level.zoom, Math.floor(x / tilesAcross), Math.floor(y / tilesAcross)).then(
      (cell) => {
        const context = canvas.getContext('2d');
        if (cell && context) {
          context.scale(canvas.width / span, canvas.width / span);
          context.translate(-(x % tilesAcross) * span, -(y % tilesAcross) * span);
          paint(context, cell, z, span / TILE_SIZE);
        }
        done(undefined, canvas);
      },
    );
    return canvas;
  }
}
