import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PHOTO_WIDTHS, photoUrl, uploads } from '@coldspot/contracts';
import { HEIC_PHOTO, makePhoto, sharedStack, type SignedInClient } from '@coldspot/testing';
import sharp, { type Sharp } from 'sharp';

const WATER = [0x0b, 0x4f, 0x6c];
const SKY = [0xbf, 0xe6, 0xf5];
const RED = [0xf0, 0x50, 0x3c];
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'avif'] as const;
const heic = readFileSync(HEIC_PHOTO);

let user: SignedInClient;
beforeAll(async () => {
  user = await sharedStack().user();
});

const plain = (width: number, height: number, background = '#f0503c'): Sharp =>
  sharp({ create: { width, height, channels: 3, background } });

const noise = (): Sharp =>
  sharp(randomBytes(200 * 200 * 3), { raw: { width: 200, height: 200, channels: 3 } });

async function renditionsOf(bytes: Buffer): Promise<Buffer[]> {
  const path = await user.upload(bytes);
  const fetchAt = (width: (typeof PHOTO_WIDTHS)[number]) =>
    user.http('GET', photoUrl(path, width)).expect(200).expect('Content-Type', 'image/webp');
  return Promise.all(PHOTO_WIDTHS.map(async (width) => (await fetchAt(width)).body));
}

async function sizeOf(picture: Buffer): Promise<string> {
  const { width, height } = await sharp(picture).metadata();
  return `${width}x${height}`;
}

/** `x` and `y` are shares of the width and height. */
async function expectColour(picture: Buffer, x: number, y: number, colour: number[]) {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  const at =
    (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * info.channels;
  const found = colour.map((value, index) =>
    Math.abs(data[at + index] - value) <= 6 ? value : data[at + index],
  );
  expect(found).toEqual(colour);
}

function chunksOf(webp: Buffer): string[] {
  const names = [];
  for (let at = 12; at < webp.length; at += 8 + Math.ceil(webp.readUInt32LE(at + 4) / 2) * 2) {
    names.push(webp.toString('latin1', at, at + 4).trim());
  }
  return names;
}

async function refusalOf(bytes: Buffer): Promise<string> {
  const { uploadURL } = await user.call(uploads.start);
  const { status, body } = await user.put(uploadURL, bytes, 'image/jpeg');
  return `${status} ${body.code}`;
}

describe('an accepted photo', () => {
  it.each(FORMATS)('may be %s', async (format) => {
    const [small] = await renditionsOf(await plain(320, 200).toFormat(format).toBuffer());
    expect(await sizeOf(small)).toBe('160x100');
    await expectColour(small, 0.5, 0.5, RED);
  });

  it.each([
    [3, 180],
    [6, 270],
    [8, 90],
  ])('with EXIF orientation %i is upright at every size', async (orientation, turn) => {
    const turned = sharp(await makePhoto(2400, 1200)).rotate(turn);
    const renditions = await renditionsOf(await turned.withMetadata({ orientation }).toBuffer());
    const sizes = await Promise.all(renditions.map(sizeOf));
    expect(sizes).toEqual(['160x80', '480x240', '960x480', '2048x1024']);
    for (const rendition of renditions) {
      await expectColour(rendition, 0.1, 0.1, SKY);
      await expectColour(rendition, 0.1, 0.9, WATER);
    }
  });

  it('is served with nothing but pixels, whatever position and camera it named', async () => {
    const photo = await plain(2400, 1200)
      .withExif({ IFD0: { Make: 'Camera' }, IFD3: { GPSLatitude: '51/1 15/1 0/1' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Home</x:xmpmeta>')
      .withIccProfile('p3')
      .jpeg()
      .toBuffer();
    expect((await sharp(photo).metadata()).exif?.includes('Camera')).toBe(true);
    for (const rendition of await renditionsOf(photo)) expect(chunksOf(rendition)).toEqual(['VP8']);
  });

  it('is recognised as HEIC when it is sent as a JPEG', async () => {
    const { uploadURL } = await user.call(uploads.start);
    const { body } = await user.put(uploadURL, heic, 'image/jpeg').expect(200);
    await user.http('GET', body.url).expect(200).expect('Content-Type', 'image/webp');
  });

  it('in HEIC comes back upright, in sRGB and without its position', async () => {
    const renditions = await renditionsOf(heic);
    expect(await Promise.all(renditions.slice(0, 2).map(sizeOf))).toEqual(['160x213', '480x640']);
    for (const rendition of renditions) {
      await expectColour(rendition, 0.75, 0.25, RED);
      await expectColour(rendition, 0.5, 0.9, WATER);
      expect(chunksOf(rendition)).toEqual(['VP8']);
    }
  });

  it.each([
    ['Display P3', () => plain(64, 64).withIccProfile('p3').png(), RED],
    ['16 bits', () => plain(64, 64).toColourspace('rgb16').png(), RED],
    ['16-bit sRGB', () => plain(64, 64).toColourspace('rgb16').withIccProfile('srgb').png(), RED],
    ['greyscale', () => plain(64, 64, '#808080').toColourspace('b-w').jpeg(), [128, 128, 128]],
  ])('in %s keeps its colour', async (_, make, colour) => {
    const photo = await make().toBuffer();
    const [small] = await renditionsOf(photo);
    await expectColour(small, 0.5, 0.5, colour);
  });

  it('keeps its transparency', async () => {
    const [small] = await renditionsOf(await plain(320, 320).ensureAlpha(0.5).png().toBuffer());
    await expectColour(small, 0.5, 0.5, [...RED, 128]);
  });

  it.each([
    [1, 1, '1x1', '1x1'],
    [300, 200, '160x107', '300x200'],
    [30_000, 2, '160x1', '2048x1'],
    [2, 30_000, '1x8192', '1x8192'],
    [1000, 20_000, '160x3197', '410x8192'],
  ])('of %i by %i pixels is served from %s to %s', async (width, height, smallest, largest) => {
    const renditions = await renditionsOf(await plain(width, height).png().toBuffer());
    expect([await sizeOf(renditions[0]), await sizeOf(renditions[3])]).toEqual([smallest, largest]);
  });
});

describe('a refused file', () => {
  it.each([
    ['text', async () => Buffer.from('Not a photo, whatever its name says')],
    [
      'SVG',
      async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    ],
    ['TIFF', () => plain(9, 9).tiff().toBuffer()],
  ])('is %s sent as a JPEG', async (_, make) => {
    expect(await refusalOf(await make())).toBe('415 unsupported_file');
  });

  it.each(FORMATS)('is a truncated %s', async (format) => {
    const whole = await noise().toFormat(format).toBuffer();
    for (const share of [0.5, 0.95]) {
      expect(await refusalOf(whole.subarray(0, whole.length * share))).toBe('422 photo_damaged');
    }
  });

  it('is a truncated or garbled HEIC, and the next one is still read', async () => {
    expect(await refusalOf(heic.subarray(0, -200))).toBe('422 photo_damaged');
    expect(await refusalOf(Buffer.from(heic).fill(0xff, 40))).toBe('422 photo_damaged');
    const blank = Buffer.from(heic).fill(0, heic.indexOf('mdat') + 4);
    expect(await refusalOf(blank)).toBe('422 photo_damaged');
    expect(await user.upload(heic)).toMatch(/^\/objects\//);
  });

  it('is over the pixel limit, as its header alone shows', async () => {
    const jpeg = await plain(64, 64).jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    jpeg.writeUInt16BE(10_000, frame + 5);
    jpeg.writeUInt16BE(10_001, frame + 7);
    expect(await refusalOf(jpeg)).toBe('413 photo_too_many_pixels');

    const huge = Buffer.from(heic);
    huge.writeUInt32BE(10_000, huge.indexOf('ispe') + 8);
    huge.writeUInt32BE(10_001, huge.indexOf('ispe') + 12);
    expect(await refusalOf(huge)).toBe('413 photo_too_many_pixels');
  });
});
