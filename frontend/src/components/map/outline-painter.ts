// A worker: filling a long coastline takes long enough to make a panned map stutter.
import type { Line, OutlineLayerName } from './outline-format.mjs';

export type OutlineLines = Record<OutlineLayerName, Line[]>;

/** The part of a cell that one tile shows, in the cell's units. */
interface Square {
  left: number;
  top: number;
  span: number;
}

export interface PaintOrder extends Square {
  id: number;
  cell: string;
  /** Sent with a cell's first order only. */
  lines?: OutlineLines;
  zoom: number;
  /** The tile's width in CSS pixels, and how many of the screen's make one. */
  size: number;
  density: number;
  colours: { water: string; border: string };
}

export interface PaintedTile {
  id: number;
  picture: ImageBitmap;
}

/** How far from a corner its rounding starts, in a cell's units. The shapes are coarse. */
const ROUNDING = { seas: 6, lakes: 6, rivers: 60, provinces: 3, countries: 3 };

interface Shape {
  path: Path2D;
  box: { left: number; top: number; right: number; bottom: number };
}

function trace(line: Line, rounding: number): Shape {
  const path = new Path2D();
  let [x = 0, y = 0] = line;
  const box = { left: x, top: y, right: x, bottom: y };
  path.moveTo(x, y);
  for (let index = 2; index < line.length; index += 2) {
    const [dx = 0, dy = 0] = line.slice(index, index + 2);
    const part = Math.min(0.5, rounding / Math.hypot(dx, dy));
    path.quadraticCurveTo(x, y, x + dx * part, y + dy * part);
    x += dx;
    y += dy;
    path.lineTo(x - dx * part, y - dy * part);
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  path.lineTo(x, y);
  return { path, box };
}

const traced = new WeakMap<Line[], Shape[]>();

/** The shapes of one layer that reach into a tile. */
function pathIn({ left, top, span }: Square, lines: OutlineLines, layer: OutlineLayerName): Path2D {
  const shapes =
    traced.get(lines[layer]) ?? lines[layer].map((line) => trace(line, ROUNDING[layer]));
  traced.set(lines[layer], shapes);
  const margin = span * 0.02;
  const joined = new Path2D();
  for (const { path, box } of shapes) {
    const isAcross = box.right >= left - margin && box.left <= left + span + margin;
    const isDown = box.bottom >= top - margin && box.top <= top + span + margin;
    if (isAcross && isDown) joined.addPath(path);
  }
  return joined;
}

function paint(
  context: OffscreenCanvasRenderingContext2D,
  lines: OutlineLines,
  order: PaintOrder,
): void {
  const { left, top, span, zoom, size, density, colours } = order;
  const pixel = span / size;
  const stroke = (layer: OutlineLayerName, width: number, dashes: number[] = []): void => {
    context.lineWidth = width * pixel;
    context.setLineDash(dashes.map((length) => length * pixel));
    context.stroke(pathIn(order, lines, layer));
  };
  context.scale(density / pixel, density / pixel);
  context.translate(-left, -top);
  context.lineJoin = 'round';
  context.fillStyle = context.strokeStyle = colours.water;
  context.fill(pathIn(order, lines, 'seas'), 'evenodd');
  context.fill(pathIn(order, lines, 'lakes'), 'evenodd');
  if (zoom >= 6) stroke('lakes', 1);
  // Rivers and borders are a kilometre or two off, which would mislead from close up.
  if (zoom > 11) return;
  stroke('rivers', Math.max(0.6, zoom / 4 - 0.4));
  context.strokeStyle = colours.border;
  if (zoom >= 3) stroke('provinces', 1, [5, 3]);
  stroke('countries', zoom < 5 ? 0.8 : 1.4);
}

const cells = new Map<string, OutlineLines>();

addEventListener('message', ({ data: order }: MessageEvent<PaintOrder>) => {
  if (order.lines) cells.set(order.cell, order.lines);
  const lines = cells.get(order.cell);
  const canvas = new OffscreenCanvas(order.size * order.density, order.size * order.density);
  // The option keeps the canvas off the GPU, which is slow to fill a long coastline.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!lines || !context) return;
  paint(context, lines, order);
  const tile: PaintedTile = { id: order.id, picture: canvas.transferToImageBitmap() };
  postMessage(tile, { transfer: [tile.picture] });
});
