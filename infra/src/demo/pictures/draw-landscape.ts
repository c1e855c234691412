import { Random } from '@coldspot/platform';
import sharp from 'sharp';
import { Canvas, RASTER, type Scene, type Stage, WIDTH } from './canvas';
import { paintDetails } from './details';
import { paintLand } from './land';
import { PALETTES } from './palettes';
import { addReflection } from './reflection';
import { paintShore } from './shore';
import { paintSky } from './sky';

/** A JPEG of the scene. The seed decides every ridge, tree and ripple. */
export async function drawLandscape(scene: Scene, seed: string): Promise<Buffer> {
  const random = new Random(seed);
  const stage: Stage = {
    scene,
    random,
    palette: PALETTES[scene.light],
    // In fives, which are whole pixels.
    horizon: Math.round(random.between(91, 107)) * 5,
    sunX: WIDTH / 2 + (random.chance(0.5) ? 1 : -1) * random.between(130, 360),
  };

  const far = new Canvas();
  paintSky(far, stage);
  paintLand(far, stage);
  const above = await sharp(far.toSvg(stage.horizon)).removeAlpha().raw().toBuffer();

  const near = new Canvas();
  paintShore(near, stage);
  paintDetails(near, stage);
  return sharp(addReflection(above, stage), { raw: RASTER })
    .composite([{ input: near.toSvg() }])
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
}
