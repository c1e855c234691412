import { type Canvas, HEIGHT, type Point, type Stage, trace, WIDTH } from './canvas';
import { mix } from './palettes';

export function paintGlints(
  canvas: Canvas,
  { scene, palette, random, horizon, sunX }: Stage,
): void {
  canvas.band(
    horizon - 5,
    horizon + 9,
    canvas.fade([palette.haze, 0], [palette.haze, 0.6], [palette.haze, 0]),
  );
  const underSun = scene.land === 'peaks' || scene.light === 'aurora' ? 0 : 150;
  for (let count = 0; count < underSun + 45; count++) {
    const nearness = random.between(0.1, 1) ** 2;
    const scatter = random.around(1) * random.between(0.2, 1) * (40 + nearness * 170);
    const x = count < underSun ? sunX + scatter : random.between(0, WIDTH);
    const length = random.between(8, 34) * (0.6 + nearness * 1.6);
    const opacity = count < underSun ? 0.7 - nearness * 0.5 : 0.2;
    canvas.ellipse(
      [x, horizon + nearness * (HEIGHT - horizon)],
      length,
      0.6 + nearness,
      palette.sun,
      opacity,
    );
  }
}

/** A shelf of ice, around a lead of open water. */
export function paintIce(canvas: Canvas, { palette, random, horizon }: Stage): void {
  const frost = mix(palette.snow, '#dcecff', 0.5);
  const ice = canvas.fade([mix(frost, palette.haze, 0.2)], [mix(frost, palette.sky[0], 0.55)]);
  const paintSlab = (outline: Point[], thickness: number): void => {
    canvas.shape(
      outline.map(([x, y]) => [x, y + thickness]),
      mix(palette.water, palette.snow, 0.3),
      0.9,
    );
    canvas.shape(outline, ice, 0.95);
  };
  const side = random.chance(0.5) ? 1 : -1;
  const [far, near] = [random.wave(600), random.wave(800)];
  const farEdge = trace(
    0,
    WIDTH,
    30,
    (x) =>
      horizon +
      12 +
      Math.max(0, (x - WIDTH / 2) * side) ** 2 / 5000 +
      far(x) * 7 +
      random.around(3),
  );
  paintSlab([...farEdge, [WIDTH, horizon], [0, horizon]], 3);
  for (let floe = 0; floe < 13; floe++) {
    const nearness = 0.3 + floe * 0.035;
    const [x, size] = [random.between(0, WIDTH), random.between(25, 95) * nearness];
    const outline = Array.from({ length: 7 }, (_, corner): Point => {
      const [angle, radius] = [(corner / 7) * 2 * Math.PI, size * random.between(0.7, 1.2)];
      return [
        x + Math.cos(angle) * radius,
        horizon + nearness * (HEIGHT - horizon) + Math.sin(angle) * radius * 0.2,
      ];
    });
    paintSlab(outline, nearness * 6);
  }
  const nearEdge = trace(
    0,
    WIDTH,
    45,
    (x) => HEIGHT - 50 + (x - WIDTH / 2) * side * 0.12 + near(x) * 20 + random.around(8),
  );
  paintSlab([...nearEdge, [WIDTH, HEIGHT], [0, HEIGHT]], 0);
  for (const [x, y] of nearEdge.filter(() => random.chance(0.4))) {
    const crack = [0, 1, 2, 3].map((joint): Point => [
      x + joint * ((x - WIDTH / 2) / 22 + random.around(14)),
      y + 2 + joint * 20,
    ]);
    canvas.line(crack, palette.water, 1.2, 0.3);
  }
}

/** Small waves running up a beach. */
export function paintSurf(canvas: Canvas, { palette, random }: Stage): void {
  const slope = random.chance(0.5) ? 0.09 : -0.09;
  const sand = mix(mix('#d9bf98', palette.haze, 0.4), palette.shadow, 0.35);
  for (const [index, level] of [135, 92, 52].entries()) {
    const [lap, froth] = [random.wave(620), random.wave(130)];
    const yAt = (x: number): number => HEIGHT - level + (x - WIDTH / 2) * slope + lap(x) * 15;
    const edge = trace(0, WIDTH, 6, yAt);
    const behind = (depthAt: (x: number) => number): Point[] => [
      ...edge,
      ...trace(WIDTH, 0, 6, (x) => yAt(x) - depthAt(x)),
    ];
    if (index === 2)
      canvas.shape(
        [...edge, [WIDTH, HEIGHT + 40], [0, HEIGHT + 40]],
        canvas.fade([sand], [mix(sand, palette.forest, 0.6)]),
      );
    for (const depth of [34, 18])
      canvas.shape(
        behind((x) => depth + froth(x * 0.5 + depth) * 9),
        palette.snow,
        0.09,
      );
    canvas.shape(
      behind((x) => (2 + index * 2) * (1 + froth(x))),
      palette.snow,
      0.45 + index * 0.17,
    );
  }
}
