import { join } from 'node:path';
import sharp from 'sharp';

/** A JPEG of sky above water. */
export function makePhoto(width = 640, height = 480): Promise<Buffer> {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#bfe6f5"/>
    <rect y="55%" width="100%" height="45%" fill="#0b4f6c"/>
    <circle cx="75%" cy="25%" r="8%" fill="#fff6d6"/>
  </svg>`;
  return sharp(Buffer.from(picture)).jpeg().toBuffer();
}

/** The path of a portrait HEIC that is stored on its side, with a GPS position. */
export const HEIC_PHOTO = join(__dirname, '../fixtures/sideways.heic');
