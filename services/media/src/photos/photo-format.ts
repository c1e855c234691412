export type PhotoFormat = 'jpeg' | 'png' | 'webp' | 'gif' | 'avif' | 'heic';

const SIGNATURES: [PhotoFormat, RegExp][] = [
  ['jpeg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG\r\n/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['gif', /^GIF8[79]a/],
  // The brand may be the major one, or among the compatible ones that follow a generic one.
  ['avif', /^.{4}ftyp(m[is]f1(.{4}){1,6})?avi[fs]/s],
  ['heic', /^.{4}ftyp(he[iv][cx]|m[is]f1)/s],
];

export function photoFormatOf(bytes: Buffer): PhotoFormat | undefined {
  const head = bytes.toString('latin1', 0, 64);
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** For HEIC and AVIF, whose decoders may fill in the tiles that are missing, and say nothing. */
export function endsInsideBox(bytes: Buffer): boolean {
  for (let offset = 0; offset + 16 <= bytes.length;) {
    const shortSize = bytes.readUInt32BE(offset);
    const size = shortSize === 1 ? Number(bytes.readBigUInt64BE(offset + 8)) : shortSize;
    if (size < 8) return false;
    // Some cameras append data of their own that is not a box.
    const holdsPicture = /^(meta|mdat)$/.test(bytes.toString('latin1', offset + 4, offset + 8));
    offset += size;
    if (holdsPicture && offset > bytes.length) return true;
  }
  return false;
}
