import { type Coords, type DoneCallback, GridLayer, type InternalTiles } from 'leaflet';
import { nextTask } from '../../lib/next-task';
import { cellUrl, levelFor, loadCell } from './outline-cells';
import { OUTLINE_LEVELS } from './outline-format.mjs';
import type { OutlineLines, PaintedTile, PaintOrder } from './outline-painter';
import { TILE_SIZE } from './tiles';

const SEA_ABOVE = [1, 2].map((rows) => `0 ${-rows * TILE_SIZE}px var(--color-map-water)`).join();

const painter = new Worker(new URL('./outline-painter.ts', import.meta.url), { type: 'module' });
const sentCells = new Set<string>();
const waiting = new Map<number, (picture: ImageBitmap) => void>();
let lastId = 0;

painter.addEventListener('message', ({ data }: MessageEvent<PaintedTile>) => {
  waiting.get(data.id)?.(data.picture);
  waiting.delete(data.id);
});

function paint(lines: OutlineLines, tile: Omit<PaintOrder, 'id'>): Promise<ImageBitmap> {
  const order = { ...tile, id: ++lastId, lines: sentCells.has(tile.cell) ? undefined : lines };
  sentCells.add(tile.cell);
  painter.postMessage(order);
  return new Promise((resolve) => waiting.set(order.id, resolve));
}

/** Null when the tile's cell cannot be loaded. */
async function pictureOf(
  { x, y, z }: Coords,
  level: { zoom: number; extent: number },
  colours: PaintOrder['colours'],
): Promise<ImageBitmap | null> {
  const across = 2 ** (z - level.zoom);
  const address = [level.zoom, Math.floor(x / across), Math.floor(y / across)] as const;
  const cell = await loadCell(...address);
  if (!cell) return null;
  const { seas, lakes, rivers, provinces, countries } = cell;
  const span = level.extent / across;
  return paint(
    { seas, lakes, rivers, provinces, countries },
    {
      cell: cellUrl(...address),
      left: (x % across) * span,
      top: (y % across) * span,
      span,
      zoom: z,
      size: TILE_SIZE,
      density: Math.min(2, Math.ceil(devicePixelRatio)),
      colours,
    },
  );
}

function themeColours(): PaintOrder['colours'] {
  const theme = getComputedStyle(document.documentElement);
  return {
    water: theme.getPropertyValue('--color-map-water'),
    border: theme.getPropertyValue('--color-map-border'),
  };
}

/** Water and borders, painted on the land-coloured map. */
export class OutlineShapes extends GridLayer {
  // Kept, because reading them in the middle of a move makes the browser restyle every marker.
  private colours = themeColours();
  // Leaflet makes this only when the layer is added, and the theme may change before that.
  protected override _tiles: InternalTiles = {};

  /** In place: redrawing the layer would leave the map blank until the new tiles came. */
  recolour(): void {
    this.colours = themeColours();
    for (const { el, coords } of Object.values(this._tiles)) {
      if (el instanceof HTMLCanvasElement) void this.fill(el, this._wrapCoords(coords));
    }
  }

  protected override createTile(coords: Coords, done: DoneCallback): HTMLElement {
    const canvas = document.createElement('canvas');
    // On a tall screen the view reaches past the world's top edge, where there is only sea.
    if (coords.y === 0) canvas.style.boxShadow = SEA_ABOVE;
    void this.fill(canvas, coords).then(() => {
      // Leaflet knows a tile by its place, where another may have come since.
      if (canvas.isConnected) done(undefined, canvas);
    });
    return canvas;
  }

  private async fill(canvas: HTMLCanvasElement, coords: Coords): Promise<void> {
    await nextTask();
    const picture =
      (await pictureOf(coords, levelFor(coords.z), this.colours)) ??
      // With no network, the world's cell is all there is far from the favourites.
      (await pictureOf(coords, OUTLINE_LEVELS.world, this.colours));
    if (!picture) return;
    canvas.width = canvas.height = picture.width;
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
  }
}
