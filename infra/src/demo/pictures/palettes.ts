export interface Palette {
  /** From the zenith down to the horizon. */
  sky: readonly [string, string, string];
  sun: string;
  cloud: string;
  /** What distance fades things to. */
  haze: string;
  rock: string;
  snow: string;
  shadow: string;
  forest: string;
  water: string;
}

function palette(sky: Palette['sky'], rest: Omit<Palette, 'sky'>): Palette {
  return { sky, ...rest };
}

// prettier-ignore
export const PALETTES = {
  dawn: palette(['#4a69ad', '#e7a9bd', '#ffe0b0'], { sun: '#fff6dc', cloud: '#ffe3d6', haze: '#ecc3c6', rock: '#7c739f', snow: '#ffe6dc', shadow: '#3d4a8c', forest: '#1a2a4d', water: '#28508a' }),
  day: palette(['#1f72c4', '#79bdea', '#e2f4fa'], { sun: '#ffffff', cloud: '#ffffff', haze: '#bcdff0', rock: '#7189a6', snow: '#ffffff', shadow: '#24508f', forest: '#0b3a40', water: '#00a3b4' }),
  golden: palette(['#3b8aa8', '#c5d6bf', '#ffd88a'], { sun: '#fffbe6', cloud: '#fff1cf', haze: '#f0d6a4', rock: '#a58571', snow: '#fff3d6', shadow: '#2c5573', forest: '#11343a', water: '#0e6f7e' }),
  alpenglow: palette(['#1c3670', '#6c82bd', '#f6c5c0'], { sun: '#fff3ea', cloud: '#f9c2b8', haze: '#a9a8d2', rock: '#b86f72', snow: '#ffc9a8', shadow: '#2a3a80', forest: '#0e1f3f', water: '#14497a' }),
  dusk: palette(['#252262', '#b5527f', '#ffb469'], { sun: '#fff0c4', cloud: '#ff9f85', haze: '#dc8288', rock: '#5f4178', snow: '#f9b9ad', shadow: '#2a2260', forest: '#15132f', water: '#23235c' }),
  mist: palette(['#7ba7b8', '#c3dadd', '#f7f3e6'], { sun: '#fffdf3', cloud: '#ffffff', haze: '#dce9e6', rock: '#6f949f', snow: '#f8fcfb', shadow: '#35647a', forest: '#12383f', water: '#2b747c' }),
  moon: palette(['#07132f', '#17386b', '#5b8cb8'], { sun: '#f4f8ff', cloud: '#7fa3cf', haze: '#3f6b9c', rock: '#2c4a78', snow: '#c2d9f5', shadow: '#0d1f4a', forest: '#051024', water: '#0a2148' }),
  aurora: palette(['#070d2b', '#0d2f4f', '#1f7a7c'], { sun: '#7dffc4', cloud: '#9b7bff', haze: '#1f6673', rock: '#1f4262', snow: '#a9e3dc', shadow: '#0a1d42', forest: '#030f1e', water: '#06203a' }),
};

export type Light = keyof typeof PALETTES;

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function mix(from: string, to: string, amount: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((value, index) =>
    Math.round(value + ((target[index] ?? value) - value) * amount),
  );
  return `#${Buffer.from(channels).toString('hex')}`;
}
