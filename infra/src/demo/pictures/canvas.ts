import type { Random } from '@coldspot/platform';
import type { Light, Palette } from './palettes';

export const WIDTH = 1200;
export const HEIGHT = 800;

/** A drawing's size in pixels: as wide as one of the stored renditions, and no dearer to make. */
export const RASTER = { width: 960, height: 640, channels: 3 } as const;
export const toPixels = (length: number): number => Math.round((length * RASTER.width) / WIDTH);

export type Point = readonly [x: number, y: number];
type Stop = readonly [colour: string, opacity?: number];

/** What a picture shows. */
export interface Scene {
  land: 'peaks' | 'hills' | 'prairie' | 'islands';
  water: 'lake' | 'ice' | 'river' | 'sea';
  light: Light;
  with?: readonly ('snow' | 'dock' | 'swimmers' | 'larches')[];
}

/** What every layer of one picture shares. */
export interface Stage {
  scene: Scene;
  palette: Palette;
  random: Random;
  horizon: number;
  sunX: number;
}

/** Points from one x to another, with `yAt` for their height. */
export function trace(from: number, to: number, step: number, yAt: (x: number) => number): Point[] {
  const count = Math.ceil(Math.abs(to - from) / step);
  return Array.from({ length: count + 1 }, (_, index) => {
    const x = from + ((to - from) * index) / count;
    return [x, yAt(x)];
  });
}

const pathOf = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** An SVG drawing, painted from back to front. */
export class Canvas {
  private readonly parts: string[] = [];

  shape(points: readonly Point[], fill: string, opacity = 1): void {
    this.parts.push(`<path d="${pathOf(points)}Z" fill="${fill}" fill-opacity="${opacity}"/>`);
  }

  line(points: readonly Point[], colour: string, width: number, opacity = 1): void {
    this.parts.push(
      `<path d="${pathOf(points)}" fill="none" stroke="${colour}" stroke-width="${width}"
        stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`,
    );
  }

  ellipse([x, y]: Point, rx: number, ry: number, fill: string, opacity = 1): void {
    this.parts.push(
      `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`,
    );
  }

  band(top: number, bottom: number, fill: string): void {
    this.parts.push(`<rect y="${top}" width="${WIDTH}" height="${bottom - top}" fill="${fill}"/>`);
  }

  /** Light, cloud or mist. A gradient does the softening, because a blur is many times slower. */
  glow(centre: Point, rx: number, ry: number, colour: string, opacity: number): void {
    const stops = [1, 0.8, 0.42, 0.13, 0].map((share): Stop => [colour, share]);
    this.ellipse(centre, rx, ry, this.gradient('radialGradient', '', stops), opacity);
  }

  /** A fill that runs through its stops from the top of a shape to the bottom. */
  fade(...stops: Stop[]): string {
    return this.gradient('linearGradient', 'x2="0" y2="1"', stops);
  }

  within(outline: readonly Point[], paint: () => void): void {
    const id = `c${this.parts.length}`;
    this.parts.push(`<clipPath id="${id}"><path d="${pathOf(outline)}Z"/></clipPath>`);
    this.parts.push(`<g clip-path="url(#${id})">`);
    paint();
    this.parts.push('</g>');
  }

  toSvg(height = HEIGHT): Buffer {
    const size = `width="${RASTER.width}" height="${toPixels(height)}" viewBox="0 0 ${WIDTH} ${height}"`;
    return Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${this.parts.join('')}</svg>`,
    );
  }

  private gradient(tag: string, attributes: string, stops: Stop[]): string {
    const id = `g${this.parts.length}`;
    const body = stops.map(
      ([colour, opacity = 1], index) =>
        `<stop offset="${index / (stops.length - 1)}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    );
    this.parts.push(`<${tag} id="${id}" ${attributes}>${body.join('')}</${tag}>`);
    return `url(#${id})`;
  }
}
