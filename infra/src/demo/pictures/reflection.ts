import { RASTER, type Stage, toPixels } from './canvas';
import { channelsOf } from './palettes';

const CHOP = { ice: 0.25, lake: 0.7, river: 1.6, sea: 3 };

/** The whole picture's RGB pixels: those above the horizon, and their rippled mirror image. */
export function addReflection(above: Buffer, stage: Stage): Uint8ClampedArray {
  const { scene, palette, random } = stage;
  const { width, height } = RASTER;
  const horizon = toPixels(stage.horizon);
  const pixels = new Uint8ClampedArray(width * height * 3);
  pixels.set(above);
  const water = channelsOf(palette.water);
  const [sway, swell] = [random.wave(13), random.wave(9)];
  const drift = random.wave(520);
  const drifts = Float32Array.from({ length: width * 2 }, (_, x) => drift(x));
  const clamp = (value: number, end: number): number =>
    Math.max(0, Math.min(end - 1, Math.trunc(value + 0.5)));

  for (let y = horizon; y < height; y++) {
    const nearness = (y - horizon) / (height - horizon);
    // Ripples crowd together with distance.
    const phase = Math.sqrt(y - horizon) * 11;
    const chop = CHOP[scene.water] * (1.5 + nearness * 9);
    const [shift, lift] = [sway(phase) * chop, swell(phase) * chop];
    const offset = Math.round(((sway(phase * 0.4) + 1) * width) / 2);
    const tint = 0.16 + nearness * 0.4;
    for (let x = 0; x < width; x++) {
      const ripple = lift * (drifts[x + offset] ?? 0);
      const row = clamp(horizon - 1 - (y - horizon) * 1.15 + ripple * 2, horizon);
      const source = (row * width + clamp(x + shift, width)) * 3;
      for (let channel = 0; channel < 3; channel++) {
        const colour = (above[source + channel] ?? 0) * (1 - tint) + (water[channel] ?? 0) * tint;
        pixels[(y * width + x) * 3 + channel] = colour + ripple * 0.7;
      }
    }
  }
  return pixels;
}
