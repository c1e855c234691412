import { type Bounds, bounds, type Coords, type DoneCallback, GridLayer } from 'leaflet';
import { levelFor, loadCell } from './outline-cells';
import {
  type Line,
  OUTLINE_LEVELS,
  type OutlineCell,
  type OutlineLayerName,
} from './outline-format.mjs';
import { TILE_SIZE } from './tiles';

/** How far from a corner its rounding starts, in a cell's units. The shapes are coarse. */
const ROUNDING = { seas: 6, lakes: 6, rivers: 60, provinces: 3, countries: 3 };

interface Shape {
  path: Path2D;
  box: Bounds;
}

function trace(line: Line, rounding: number): Shape {
  const path = new Path2D();
  let [x = 0, y = 0] = line;
  const box = bounds([x, y], [x, y]);
  path.moveTo(x, y);
  for (let index = 2; index < line.length; index += 2) {
    const [dx = 0, dy = 0] = line.slice(index, index + 2);
    const part = Math.min(0.5, rounding / Math.hypot(dx, dy));
    path.quadraticCurveTo(x, y, x + dx * part, y + dy * part);
    x += dx;
    y += dy;
    path.lineTo(x - dx * part, y - dy * part);
    box.extend([x, y]);
  }
  path.lineTo(x, y);
  return { path, box };
}

const traced = new WeakMap<Line[], Shape[]>();

/** The shapes of one layer that reach into a tile. */
function pathIn(tile: Bounds, cell: OutlineCell, layer: OutlineLayerName): Path2D {
  const shapes = traced.get(cell[layer]) ?? cell[layer].map((line) => trace(line, ROUNDING[layer]));
  traced.set(cell[layer], shapes);
  const reach = tile.pad(0.02);
  const path = new Path2D();
  for (const shape of shapes) if (shape.box.intersects(reach)) path.addPath(shape.path);
  return path;
}

function paint(
  context: CanvasRenderingContext2D,
  cell: OutlineCell,
  tile: Bounds,
  zoom: number,
): void {
  const theme = getComputedStyle(document.documentElement);
  const pixel = tile.getSize().x / TILE_SIZE;
  const stroke = (layer: OutlineLayerName, width: number, dashes: number[] = []): void => {
    context.lineWidth = width * pixel;
    context.setLineDash(dashes.map((length) => length * pixel));
    context.stroke(pathIn(tile, cell, layer));
  };
  context.lineJoin = 'round';
  context.fillStyle = context.strokeStyle = theme.getPropertyValue('--color-map-water');
  context.fill(pathIn(tile, cell, 'seas'), 'evenodd');
  context.fill(pathIn(tile, cell, 'lakes'), 'evenodd');
  if (zoom >= 6) stroke('lakes', 1);
  // Rivers and borders are a kilometre or two off, which would mislead from close up.
  if (zoom > 11) return;
  stroke('rivers', Math.max(0.6, zoom / 4 - 0.4));
  context.strokeStyle = theme.getPropertyValue('--color-map-border');
  if (zoom >= 3) stroke('provinces', 1, [5, 3]);
  stroke('countries', zoom < 5 ? 0.8 : 1.4);
}

/** Water and borders, painted on the land-coloured map. */
export class OutlineShapes extends GridLayer {
  protected override createTile({ x, y, z }: Coords, done: DoneCallback): HTMLElement {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = TILE_SIZE * Math.min(2, Math.ceil(devicePixelRatio));
    const draw = async (level: { zoom: number; extent: number }): Promise<boolean> => {
      const tilesAcross = 2 ** (z - level.zoom);
      const span = level.extent / tilesAcross;
      const [left, top] = [(x % tilesAcross) * span, (y % tilesAcross) * span];
      const cell = await loadCell(
        level.zoom,
        Math.floor(x / tilesAcross),
        Math.floor(y / tilesAcross),
      );
      // The option keeps the canvas off the GPU, which is slow to fill a long coastline.
      const context = canvas.getContext('2d', { willReadFrequently: true });
      if (!cell || !context) return false;
      context.scale(canvas.width / span, canvas.width / span);
      context.translate(-left, -top);
      paint(context, cell, bounds([left, top], [left + span, top + span]), z);
      return true;
    };
    void draw(levelFor(z))
      // With no network, the world's cell is all there is far from the favourites.
      .then((isDrawn) => isDrawn || draw(OUTLINE_LEVELS.world))
      .then(() => done(undefined, canvas));
    return canvas;
  }
}
