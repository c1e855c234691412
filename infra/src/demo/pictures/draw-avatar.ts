import sharp from 'sharp';

const SIZE = 320;
const INK = '#0a2035';

const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;
const line = (path: string, stroke: string, width = 1.2): string =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round"/>`;
const eye = (x: number, y: number, fill = INK): string =>
  disc(x, y, 2.6, fill) + disc(x + 0.8, y - 0.9, 0.8, '#fff');

/** A knitted hat, with the middle of its brim at the point. */
function toque(x: number, y: number, scale: number, wool: string): string {
  const parts = [
    shape('M-17 0C-17 -22 17 -22 17 0Z', wool),
    disc(0, -18, 4.5, '#fff'),
    line('M-16 0Q0 -4 16 0', '#fff', 6),
  ];
  return `<g transform="translate(${x} ${y}) scale(${scale})">${parts.join('')}</g>`;
}

/** Each is drawn on a square of 100, with the water line at 80. */
const ANIMALS = {
  heron: {
    sky: '#ffe0b0',
    parts: [
      line('M44 42C28 58 58 62 44 90', '#8fa6bd', 13),
      line('M36 38Q26 38 19 46', INK, 2),
      shape('M55 37L88 45L55 47Z', '#e89a1c'),
      oval(46, 41, 14, 11, '#fff'),
      eye(51, 41),
      toque(45, 33, 0.72, '#1f72c4'),
    ],
  },
  otter: {
    sky: '#c9f0fa',
    parts: [
      oval(50, 88, 22, 24, '#7a5238'),
      disc(25, 47, 5, '#7a5238') + disc(75, 47, 5, '#7a5238'),
      oval(50, 54, 26, 21, '#946648'),
      oval(50, 63, 16, 11, '#f3dfc6'),
      eye(39, 51) + eye(61, 51),
      oval(50, 58, 5, 3.4, INK),
      line('M44 65Q48 68 50 63Q52 68 56 65M37 61L24 60M37 65L25 68M63 61L76 60M63 65L75 68', INK),
      toque(50, 38, 1.1, '#e2493b'),
    ],
  },
  loon: {
    sky: '#f6c5c0',
    parts: [
      oval(28, 84, 30, 13, INK),
      line('M12 77h1M20 75h1M28 75h1', '#fff', 2.4),
      line('M47 48L46 86', INK, 19),
      shape('M60 43L88 50L60 53Z', '#44566a'),
      oval(49, 46, 17, 14, INK),
      line('M40 65v6M44.5 66v6M49 66v6M53 65v6', '#fff', 1.6),
      eye(55, 46, '#f0483a'),
      toque(48, 35, 0.85, '#0e9f8e'),
    ],
  },
  pika: {
    sky: '#d5ecd0',
    parts: [
      disc(25, 38, 12, '#a58f7a') + disc(75, 38, 12, '#a58f7a'),
      disc(25, 38, 7.5, '#f3d2c6') + disc(75, 38, 7.5, '#f3d2c6'),
      oval(50, 86, 24, 22, '#a58f7a'),
      oval(50, 56, 24, 21, '#c0aa92'),
      oval(50, 65, 10, 8, '#f8efe2'),
      eye(40, 54) + eye(60, 54),
      shape('M46.5 60h7L50 64Z', '#8a4a48'),
      line('M46 67Q50 69 50 64Q50 69 54 67M38 63L23 62M62 63L77 62', INK),
      toque(50, 39, 0.9, '#7a5bd6'),
    ],
  },
  orca: {
    sky: '#d9dcff',
    parts: [
      shape('M22 90C22 50 36 28 54 28C72 28 80 52 78 90Z', INK),
      shape('M48 90C48 66 60 56 75.5 54C78 64 78.5 76 78 90Z', '#fff'),
      oval(40, 53, 5, 8.5, '#fff'),
      disc(54, 49, 3.4, '#fff') + eye(54.4, 49),
      toque(53, 33, 0.9, '#f0862b'),
    ],
  },
  duckling: {
    sky: '#bcdff0',
    parts: [
      oval(48, 86, 27, 18, '#f5c531'),
      disc(50, 53, 21, '#ffd94d'),
      eye(41, 52) + eye(59, 52),
      oval(50, 61, 9, 4.8, '#f0862b'),
      line('M43 61Q50 63.5 57 61', '#b85a12'),
      toque(50, 38, 1, '#e0558f'),
    ],
  },
};

const WATER =
  shape('M0 80Q12 75 25 80T50 80T75 80T100 80V100H0Z', '#0dcaf0') +
  shape('M0 90Q12 95 25 90T50 90T75 90T100 90V100H0Z', '#0a9fc4');

/** A PNG of the animal in the water, wearing a toque. */
export function drawAvatar(animal: keyof typeof ANIMALS): Promise<Buffer> {
  const { sky, parts } = ANIMALS[animal];
  const picture = [shape('M0 0H100V100H0Z', sky), ...parts, WATER].join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 100 100">${picture}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
