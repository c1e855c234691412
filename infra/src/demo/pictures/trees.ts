import type { Canvas, Point, Stage } from './canvas';
import { mix } from './palettes';

const LARCH = '#e8a52e';

/** A conifer standing on `foot`. `distance` is from 0, at hand, to 1, lost in the haze. */
export function paintTree(
  canvas: Canvas,
  stage: Stage,
  foot: Point,
  height: number,
  distance: number,
): void {
  const { scene, palette, random, sunX } = stage;
  const [x, y] = foot;
  const isLarch = scene.with?.includes('larches') && height < 200 && random.chance(0.4);
  const needles = isLarch ? mix(LARCH, palette.forest, random.between(0, 0.3)) : palette.forest;
  const colour = mix(needles, palette.haze, distance + random.between(0, 0.05));
  const tiers = Math.max(2, Math.round(Math.sqrt(height) * 1.05 - 2));
  const [spread, step] = [height * random.between(0.16, 0.22), (height * 0.92) / tiers];

  const side = (direction: number): Point[] =>
    Array.from({ length: tiers }, (_, tier): Point[] => {
      const reach = direction * spread * ((tier + 1) / tiers) * random.between(0.72, 1.15);
      const level = y - height + step * (tier + 1) + random.around(step * 0.2);
      const tip: Point = [x + reach, level];
      if (height < 90) return [tip, [x + reach * 0.45, level - step * 0.1]];
      return [
        [x + reach * 0.65, level - step * 0.3],
        tip,
        [x + reach * 0.8, level + step * 0.02],
        [x + reach * 0.76, level + step * 0.24],
        [x + reach * 0.6, level + step * 0.04],
        [x + reach * 0.5, level + step * 0.22],
        [x + reach * 0.3, level + step * 0.02],
      ];
    }).flat();
  const [top, trunk]: [Point, number] = [[x, y - height], height * 0.012];
  const sunward = Math.sign(sunX - x) || 1;
  const [lit, shaded] = [side(sunward), side(-sunward).reverse()];
  canvas.shape(
    [top, ...lit, [x + trunk * sunward, y + 2], [x - trunk * sunward, y + 2], ...shaded],
    colour,
  );
  if (height < 50) return;
  const isSnowy = scene.with?.includes('snow');
  canvas.shape([top, ...lit], palette.snow, isSnowy ? 0.2 : 0.07);
}

/** Trees along the ground's edge, each as tall as `heightAt` its x, give or take. */
export function paintForest(
  canvas: Canvas,
  stage: Stage,
  ground: Point[],
  heightAt: (x: number) => number,
  distance: number,
): void {
  const { random } = stage;
  for (const [x, y] of ground) {
    const height = heightAt(x) * random.between(0.6, 1.2);
    if (height > 5) paintTree(canvas, stage, [x + random.around(3), y + 2], height, distance);
  }
}
