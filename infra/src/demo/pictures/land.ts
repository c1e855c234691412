import { type Canvas, type Stage, trace, WIDTH } from './canvas';
import { paintMountains } from './mountains';
import { mix } from './palettes';
import { paintForest } from './trees';

interface Ridge {
  heightAt: (x: number) => number;
  distance: number;
  trees: number;
}

function paintRidge(canvas: Canvas, stage: Stage, { heightAt, distance, trees }: Ridge): void {
  const { palette, random, horizon } = stage;
  const step = Math.max(5, trees * 0.25);
  const crest = trace(-20, WIDTH + 20, step, (x) => horizon - heightAt(x) + random.around(0.7));
  const colour = mix(mix(palette.forest, palette.shadow, distance), palette.haze, distance);
  const fill = canvas.fade([colour], [mix(colour, palette.haze, distance * 0.9)]);
  paintForest(canvas, stage, crest, (x) => Math.min(trees, heightAt(x) * 2.5), distance);
  const ground = crest.map(([x, y]) => [x, Math.min(y, horizon + 1)] as const);
  canvas.shape([...ground, [WIDTH + 20, horizon + 1], [-20, horizon + 1]], fill);
  if (trees < 24) return;
  for (const share of [0.55, 0.05]) {
    const row = trace(-20, WIDTH + 20, step * 1.7, (x) => horizon - heightAt(x) * share);
    paintForest(
      canvas,
      stage,
      row,
      (x) => Math.min(trees, heightAt(x) * 1.5),
      distance * (0.6 + share * 0.4),
    );
  }
}

function paintMist(
  canvas: Canvas,
  { scene, palette, random, horizon }: Stage,
  level: number,
): void {
  const opacity = scene.light === 'mist' ? 0.8 : 0.3;
  for (let patch = 0; patch < 3; patch++) {
    const centre = [random.between(0, WIDTH), horizon - level + random.around(16)] as const;
    canvas.glow(
      centre,
      random.between(260, 460),
      34,
      mix(palette.haze, palette.snow, 0.5),
      opacity,
    );
  }
}

/** Wooded points that reach in from both sides, and leave the middle open. */
function paintHeadlands(canvas: Canvas, stage: Stage, height: number): void {
  const { random } = stage;
  const leftFirst = random.chance(0.5);
  for (const [index, distance] of [0.3, 0.12].entries()) {
    const [reach, roll] = [random.between(400, 640), random.wave(420)];
    const heightAt = (x: number): number => {
      const inland = 1 - ((index === 0) === leftFirst ? x : WIDTH - x) / reach;
      return inland * height * (1 - index * 0.3) * (1 + roll(x) * 0.25);
    };
    paintRidge(canvas, stage, { heightAt, distance, trees: 30 + index * 22 });
  }
}

/** Everything between the sky and the far shore. */
export function paintLand(canvas: Canvas, stage: Stage): void {
  const { scene, random } = stage;
  const rolling = (height: number, swing: number, distance: number, trees: number): void => {
    const roll = random.wave(random.between(900, 1500));
    paintRidge(canvas, stage, { heightAt: (x) => height + roll(x) * swing, distance, trees });
    paintMist(canvas, stage, height * 0.45);
  };

  switch (scene.land) {
    case 'peaks':
      paintMountains(canvas, stage, random.between(320, 390), 0.06);
      rolling(42, 30, 0.48, 15);
      paintHeadlands(canvas, stage, random.between(80, 140));
      return;
    case 'hills':
      rolling(175, 70, 0.8, 0);
      rolling(125, 65, 0.65, 0);
      rolling(70, 50, 0.48, 13);
      paintHeadlands(canvas, stage, random.between(70, 120));
      return;
    case 'prairie':
      rolling(36, 20, 0.72, 0);
      rolling(16, 12, 0.5, 0);
      rolling(3, 12, 0.25, 34);
      return;
    case 'islands':
      paintMountains(canvas, stage, random.between(150, 230), 0.35);
      rolling(20, 70, 0.55, 0);
      rolling(0, 60, 0.36, 16);
      rolling(-22, 75, 0.14, 40);
  }
}
