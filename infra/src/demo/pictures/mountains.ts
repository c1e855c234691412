import type { Random } from '@coldspot/platform';
import { type Canvas, type Point, type Stage, trace, WIDTH } from './canvas';
import { mix } from './palettes';

/** A line broken at ever smaller scales, as rock is. It leaves out its last point. */
function crag(random: Random, from: Point, to: Point, roughness: number): Point[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 12) return [from];
  const middle: Point = [
    (from[0] + to[0]) / 2 + random.around(length * roughness),
    (from[1] + to[1]) / 2 + random.around(length * roughness),
  ];
  return [...crag(random, from, middle, roughness), ...crag(random, middle, to, roughness)];
}

function paintPeak(
  canvas: Canvas,
  stage: Stage,
  x: number,
  height: number,
  distance: number,
): void {
  const { scene, palette, random, horizon, sunX } = stage;
  const tint = (colour: string): string => mix(colour, palette.haze, distance);
  const away = sunX < WIDTH / 2 ? 1 : -1;
  const summit: Point = [x, horizon - height];
  const footOf = (side: number): Point => [
    x + side * height * random.between(1.15, 1.7),
    horizon + 30,
  ];
  const litEdge = crag(random, summit, footOf(-away), 0.1);
  const darkEdge = crag(random, summit, footOf(away), 0.1);
  const outline = [...litEdge, ...darkEdge.toReversed()];

  canvas.shape(outline, tint(palette.rock));
  canvas.within(outline, () => {
    const snowLine = summit[1] + height * (scene.with?.includes('snow') ? 0.56 : 0.34);
    const drift = random.wave(170);
    const edge = trace(
      x - height * 2,
      x + height * 2,
      11,
      (at) => snowLine + (drift(at) * 0.13 + random.around(0.055)) * height,
    );
    const snow = mix(palette.snow, palette.haze, distance * 0.6);
    canvas.shape([...edge, [x + height * 2, 0], [x - height * 2, 0]], snow);

    const buttress = (start: Point, lean: number, fill: string, opacity: number): void => {
      const drop = (horizon - start[1]) * random.between(0.45, 0.95);
      const end: Point = [start[0] + lean * drop * random.between(0.05, 0.5), start[1] + drop];
      const elbow: Point = [
        start[0] + lean * drop * random.between(0.3, 0.5),
        start[1] + drop * 0.55,
      ];
      const corners = [
        crag(random, start, end, 0.13),
        crag(random, end, elbow, 0.13),
        crag(random, elbow, start, 0.1),
      ];
      canvas.shape(corners.flat(), fill, opacity);
    };
    const shadow = tint(palette.shadow);
    for (const point of litEdge) if (random.chance(0.16)) buttress(point, away, shadow, 0.3);
    const spine = crag(random, summit, [x + random.around(height * 0.35), horizon + 30], 0.17);
    canvas.shape(
      [...spine, [x + away * WIDTH, horizon + 30], [x + away * WIDTH, 0], [x, 0]],
      shadow,
      0.55,
    );
    for (const point of spine) if (random.chance(0.14)) buttress(point, away * 1.6, shadow, 0.3);
    for (const point of darkEdge) if (random.chance(0.08)) buttress(point, -away, snow, 0.16);
  });
}

/** Two ranges, with haze lying at the foot of each. */
export function paintMountains(
  canvas: Canvas,
  stage: Stage,
  tallest: number,
  distance: number,
): void {
  const { palette, random, horizon, sunX } = stage;
  const haze = (opacity: number): void =>
    canvas.band(
      horizon - tallest * 0.6,
      horizon,
      canvas.fade([palette.haze, 0], [palette.haze, opacity]),
    );

  for (let x = random.around(80); x < WIDTH + 100; x += tallest * random.between(0.4, 0.7)) {
    paintPeak(canvas, stage, x, tallest * random.between(0.48, 0.7), distance + 0.42);
  }
  haze(0.8);
  const main = WIDTH / 2 + (WIDTH / 2 - sunX) * random.between(0.1, 0.6);
  for (const offset of [-1.6, 1.6, -0.75, 0.75, 0]) {
    const x = main + (offset + random.around(0.16)) * tallest;
    const share = offset === 0 ? 1 : random.between(0.62, 0.88);
    // Leaves a gap for the sun.
    if (Math.abs(x - sunX) > 130 || offset === 0)
      paintPeak(canvas, stage, x, tallest * share, distance);
  }
  haze(0.75);
}
