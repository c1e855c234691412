import { type Canvas, HEIGHT, type Point, type Stage, WIDTH } from './canvas';
import { mix } from './palettes';

function paintDock(canvas: Canvas, { scene, palette, horizon, sunX }: Stage): void {
  const [farX, farY] = [WIDTH / 2 + (sunX - WIDTH / 2) * 0.25, horizon + 125];
  const lean = (sunX - WIDTH / 2) * 0.45;
  const at = (side: number, nearness: number, rise = 0): Point => [
    farX + lean * nearness + side * (42 + nearness * 120),
    farY + nearness * (HEIGHT - farY) - rise,
  ];
  const wood = mix(scene.with?.includes('snow') ? palette.snow : '#c99a6b', palette.haze, 0.35);
  const dark = mix(palette.forest, wood, 0.15);

  for (const side of [-0.4, 0.4]) {
    const [x, y] = at(side, 0);
    canvas.line(
      [
        [x, y + 4],
        [x, y - 30],
        [x + 2, y - 36],
        [x + 7, y - 36],
        [x + 9, y - 30],
        [x + 9, y],
      ],
      palette.snow,
      3,
    );
  }
  canvas.shape([at(-1.1, 0.03), at(1.1, 0.03), at(1.15, 1), at(-1.15, 1)], palette.forest, 0.3);
  canvas.shape(
    [at(-1, 0), at(1, 0), at(1, 1), at(-1, 1)],
    canvas.fade([mix(wood, dark, 0.15)], [mix(wood, dark, 0.65)]),
  );
  for (let nearness = 0.03; nearness < 1; nearness = nearness * 1.14 + 0.03) {
    canvas.line([at(-1, nearness), at(1, nearness)], dark, 0.8 + nearness * 1.6, 0.55);
  }
  for (const nearness of [0.02, 0.3, 0.75]) {
    for (const side of [-1.04, 1.04]) {
      const size = 1 + nearness * 2;
      canvas.line([at(side, nearness, -9 * size), at(side, nearness, 14 * size)], dark, 6 * size);
    }
  }
}

/** Always two, in woollen hats, with a tow float. */
function paintSwimmers(canvas: Canvas, { palette, random, horizon }: Stage): void {
  const [startX, startY] = [WIDTH / 2 + random.around(50), horizon + 105];
  for (const [index, hat] of ['#f0503c', '#ffc53d'].entries()) {
    const [x, y] = [startX + index * 62 - 30, startY + index * 9];
    for (const ring of [62, 42, 26]) canvas.ellipse([x, y], ring, ring * 0.16, palette.snow, 0.14);
    canvas.glow([x, y + 16], 11, 16, hat, 0.4);
    canvas.ellipse([x, y - 1], 17, 4.5, palette.forest);
    canvas.ellipse([x, y - 11], 8, 9.5, palette.forest);
    canvas.ellipse([x, y - 18], 8.5, 7.5, hat);
    canvas.line(
      [
        [x - 7, y - 13],
        [x + 7, y - 13],
      ],
      mix(hat, '#ffffff', 0.45),
      4.5,
    );
    canvas.ellipse([x, y - 28], 3.8, 3.8, '#ffffff');
  }
  canvas.glow([startX + 78, startY + 14], 18, 9, '#ff7a1a', 0.45);
  canvas.ellipse([startX + 78, startY + 3], 14, 7, '#ff7a1a');
}

function paintSnowfall(canvas: Canvas, { random }: Stage): void {
  for (let flake = 0; flake < 220; flake++) {
    const size = 1 + random.between(0, 1) ** 4 * 2.6;
    canvas.ellipse(
      [random.between(0, WIDTH), random.between(0, HEIGHT)],
      size,
      size,
      '#ffffff',
      random.between(0.4, 0.9),
    );
  }
}

export function paintDetails(canvas: Canvas, stage: Stage): void {
  const { light, with: extras = [] } = stage.scene;
  if (extras.includes('dock')) paintDock(canvas, stage);
  if (extras.includes('swimmers')) paintSwimmers(canvas, stage);
  if (extras.includes('snow') && light === 'mist') paintSnowfall(canvas, stage);
}
