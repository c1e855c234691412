import { type Canvas, HEIGHT, type Point, type Stage, trace, WIDTH } from './canvas';
import { mix } from './palettes';
import { paintTree } from './trees';
import { paintGlints, paintIce, paintSurf } from './water';

function paintBoulder(
  canvas: Canvas,
  { scene, palette, random }: Stage,
  [x, y]: Point,
  size: number,
): void {
  const dome = Array.from({ length: 8 }, (_, corner): Point => {
    const [angle, radius] = [(corner / 7) * Math.PI, size * random.between(0.85, 1.1)];
    return [x + Math.cos(angle) * radius, y - Math.sin(angle) * radius * 0.62];
  });
  const stone = mix(palette.rock, palette.forest, random.between(0.45, 0.7));
  canvas.ellipse([x, y + size * 0.08], size * 1.15, size * 0.24, palette.forest, 0.35);
  canvas.shape(
    [...dome, [x - size * 0.3, y + size * 0.14], [x + size * 0.5, y + size * 0.1]],
    canvas.fade([stone], [mix(stone, palette.forest, 0.7)]),
  );
  const cap: Point[] = [
    ...dome.slice(1, 7),
    [x - size * 0.2, y - size * 0.22],
    [x + size * 0.3, y - size * 0.33],
  ];
  canvas.shape(cap, palette.snow, scene.with?.includes('snow') ? 0.88 : 0.16);
}

function groundFill(canvas: Canvas, { scene, palette }: Stage): string {
  return scene.with?.includes('snow')
    ? canvas.fade([palette.snow], [mix(palette.snow, palette.sky[0], 0.55)])
    : canvas.fade([mix(palette.forest, palette.rock, 0.4)], [palette.forest]);
}

/** Two wooded banks that wind towards the viewer. */
function paintBanks(canvas: Canvas, stage: Stage): void {
  const { random, horizon } = stage;
  const bend = random.around(3);
  for (const side of [-1, 1]) {
    const wobble = random.wave(0.4);
    const edgeAt = (nearness: number): Point => [
      WIDTH / 2 +
        Math.sin(Math.sqrt(nearness) * 7 + bend) * 95 +
        side * (60 + nearness * 520 + wobble(nearness) * 55 * Math.sqrt(nearness)),
      horizon + nearness * (HEIGHT - horizon),
    ];
    const edge = Array.from({ length: 81 }, (_, index) => edgeAt(index / 80));
    const outside = WIDTH / 2 + side * WIDTH;
    const bank: Point[] = [...edge, [outside, HEIGHT], [outside, horizon]];
    canvas.shape(
      bank.map(([x, y]) => [x - side * 3, y + 5]),
      stage.palette.forest,
      0.4,
    );
    canvas.shape(bank, groundFill(canvas, stage));
    const density = stage.scene.land === 'prairie' ? 34 : 70;
    for (let count = 0; count < density; count++) {
      const nearness = (count / density) ** 2 * 0.75;
      const [x, y] = edgeAt(nearness);
      const foot: Point = [x + side * random.between(50 + nearness * 120, 520), y];
      canvas.ellipse(foot, 10 + nearness * 90, 1 + nearness * 12, stage.palette.shadow, 0.2);
      paintTree(
        canvas,
        stage,
        foot,
        (36 + nearness * 300) * random.between(0.7, 1.15),
        Math.max(0, 0.2 - nearness * 0.5),
      );
    }
    for (let nearness = 0.15; nearness < 1; nearness += random.between(0.03, 0.14)) {
      const [x, y] = edgeAt(nearness);
      paintBoulder(
        canvas,
        stage,
        [x - side * random.between(-10, 70) * nearness, y],
        random.between(12, 42) * nearness,
      );
    }
  }
}

/** A point of land in one corner, with tall trees that frame the view. */
function paintPoint(canvas: Canvas, stage: Stage): void {
  const { scene, random, sunX } = stage;
  const xAt = (inward: number): number => (sunX < WIDTH / 2 ? WIDTH - inward : inward);
  const [reach, roll] = [random.between(340, 480), random.wave(260)];
  const yAt = (inward: number): number =>
    HEIGHT - 105 * (1 - (inward / reach) ** 2) + roll(inward) * 9;
  if (scene.land !== 'prairie' && random.chance(0.75)) {
    for (const inward of [175, 110, 30]) {
      const height = (520 - inward * 1.7) * random.between(0.8, 1.1);
      paintTree(canvas, stage, [xAt(inward + random.around(18)), yAt(inward) + 24], height, 0);
    }
  }
  const edge = trace(0, reach + 30, 8, yAt).map(([inward, y]): Point => [xAt(inward), y]);
  canvas.shape([...edge, [xAt(0), HEIGHT + 30]], groundFill(canvas, stage));
  for (let inward = 130; inward < reach + 130; inward += random.between(30, 75)) {
    const y = Math.min(yAt(inward) + 18, HEIGHT - random.between(10, 60));
    paintBoulder(canvas, stage, [xAt(inward), y], random.between(16, 48));
  }
  if (scene.land !== 'prairie') return;
  for (let reed = 0; reed < 70; reed++) {
    const inward = random.between(0, reach * 0.8);
    const [x, y, height, lean] = [
      xAt(inward),
      yAt(inward) + 25,
      random.between(60, 190),
      random.around(34),
    ];
    const at = (share: number): Point => [x + lean * share ** 2, y - height * share];
    canvas.line([0, 0.3, 0.6, 0.8, 1].map(at), stage.palette.forest, 1.6);
    if (random.chance(0.3)) canvas.line([0.78, 0.9].map(at), stage.palette.forest, 6);
  }
}

/** Everything on this side of the far shore. */
export function paintShore(canvas: Canvas, stage: Stage): void {
  const { water } = stage.scene;
  paintGlints(canvas, stage);
  if (water === 'ice') paintIce(canvas, stage);
  if (water === 'sea') paintSurf(canvas, stage);
  if (water === 'river') paintBanks(canvas, stage);
  else if (water === 'lake' || stage.random.chance(0.5)) paintPoint(canvas, stage);
}
