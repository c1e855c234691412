import { type Canvas, type Point, type Stage, trace, WIDTH } from './canvas';
import { mix } from './palettes';

export function paintSky(canvas: Canvas, stage: Stage): void {
  const { scene, palette, horizon } = stage;
  const [zenith, middle, low] = palette.sky;
  const lowest = scene.land === 'peaks' ? low : mix(middle, low, 0.6);
  canvas.band(
    0,
    horizon,
    canvas.fade([zenith], [mix(zenith, middle, 0.6)], [middle], [lowest], [low]),
  );
  if (['aurora', 'moon', 'alpenglow', 'dusk'].includes(scene.light)) paintStars(canvas, stage);
  if (scene.light === 'aurora') {
    paintAurora(canvas, stage);
    return;
  }
  paintSun(canvas, stage);
  paintClouds(canvas, stage);
  if (scene.light !== 'moon' && stage.random.chance(0.5)) paintBirds(canvas, stage);
}

function paintStars(canvas: Canvas, { scene, random, horizon }: Stage): void {
  const depth = scene.light === 'aurora' || scene.light === 'moon' ? horizon : horizon * 0.3;
  for (let count = 0; count < depth * 0.5; count++) {
    const y = random.between(0, depth);
    const size = 0.6 + random.between(0, 1) ** 5 * 1.5;
    canvas.ellipse([random.between(0, WIDTH), y], size, size, '#ffffff', 1 - y / depth);
  }
}

function paintAurora(canvas: Canvas, { palette, random, horizon }: Stage): void {
  const fill = canvas.fade(
    [palette.cloud, 0],
    [palette.cloud, 0.2],
    ['#3fb9d6', 0.3],
    ['#2fe3a8', 0.5],
    [palette.sun, 0.95],
    [palette.sun, 0],
  );
  canvas.glow([WIDTH / 2, horizon * 0.55], 800, 240, '#2fe3a8', 0.3);
  for (const level of [0.42, 0.62]) {
    const [sway, reach, strength] = [random.wave(1300), random.wave(260), random.wave(700)];
    const tilt = random.around(0.16);
    for (let x = -60; x < WIDTH; x += 4) {
      const y = horizon * level + sway(x) * 70 + (x - WIDTH / 2) * tilt;
      const top = y - 220 - reach(x) * 50 - random.around(14);
      const ray: Point[] = [
        [x, y],
        [x + 12, y],
        [x + 44, top],
        [x + 32, top],
      ];
      canvas.shape(ray, fill, 0.2 + strength(x) * 0.17 + random.around(0.04));
    }
  }
}

function paintSun(canvas: Canvas, { scene, palette, random, horizon, sunX }: Stage): void {
  const isHigh = ['day', 'moon', 'alpenglow', 'mist'].includes(scene.light);
  const low = { peaks: 270, hills: 200, islands: 120, prairie: 75 }[scene.land];
  const centre: Point = [sunX, isHigh ? random.between(110, 170) : horizon - low];
  const radius = isHigh ? 24 : 38;
  const isMoon = scene.light === 'moon' || scene.light === 'alpenglow';
  canvas.glow(centre, 560, 340, isMoon ? palette.cloud : palette.sky[2], isMoon ? 0.25 : 0.6);
  canvas.glow(centre, radius * 4, radius * 4, palette.sun, isMoon ? 0.3 : 0.7);
  canvas.ellipse(centre, radius, radius, palette.sun);
}

function paintClouds(canvas: Canvas, { palette, random, horizon }: Stage): void {
  const fill = canvas.fade([palette.cloud, 0.8], [palette.cloud, 0.1]);
  for (let bank = 0; bank < 4; bank++) {
    const [x, y] = [random.between(0, WIDTH), random.between(70, horizon * 0.62)];
    canvas.glow([x, y], 340, 36, palette.cloud, 0.35);
    for (let streak = 0; streak < 3; streak++) {
      const [middle, base] = [x + random.around(130), y + random.around(22)];
      const [half, height] = [random.between(90, 230), random.between(7, 24)];
      const billow = random.wave(190);
      const swell = (at: number): number => (1 + Math.cos(((at - middle) / half) * Math.PI)) / 2;
      const top = trace(
        middle - half,
        middle + half,
        5,
        (at) => base - swell(at) * height * (1 + billow(at) * 0.5),
      );
      canvas.shape([...top, [middle, base + 3]], fill, 0.7);
    }
  }
}

function paintBirds(canvas: Canvas, { palette, random }: Stage): void {
  const [startX, startY] = [random.between(250, 800), random.between(110, 190)];
  for (let bird = 0; bird < 5; bird++) {
    const [x, y] = [startX + bird * 30 + random.around(12), startY + random.around(26)];
    const span = random.between(5, 9);
    const wings = trace(
      x - span,
      x + span,
      1,
      (at) => y - Math.sin((Math.abs(at - x) / span) * 2.2) * span * 0.45,
    );
    canvas.line(wings, palette.forest, 1.4, 0.65);
  }
}
