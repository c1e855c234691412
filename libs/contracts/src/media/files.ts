import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { Int, type ListOptions, Text, TextList } from '../core/fields';

export const PHOTO_LIMITS = { perItem: 5, bytes: 10 * 1024 * 1024, megapixels: 100 } as const;
export const VIDEO_LIMITS = { perItem: 3, bytes: 50 * 1024 * 1024, seconds: 30 } as const;

/** The widths that each photo is stored at, in pixels. A smaller original is never enlarged. */
export const PHOTO_WIDTHS = [160, 480, 960, 2048] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];

/** A file's name: 128 random bits, in lower-case hexadecimal. */
const NAME = '[0-9a-f]{32}';
const FILE_PATH = new RegExp(`^/objects/${NAME}$`);
const FILE_ADDRESS = new RegExp(`^(?:https?://[^/]+)?(?:/objects|/api/objects/upload)/(${NAME})$`);

export const filePath = (name: string): string => `/objects/${name}`;
export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const photoUrl = (path: string, width: PhotoWidth): string => `${path}?w=${width}`;

/** The `/objects/…` path behind an `uploadURL` or a full address. Other text is left as it is. */
export function toFilePath(address: string): string {
  const name = FILE_ADDRESS.exec(address)?.[1];
  return name ? filePath(name) : address;
}

/** A list of uploads, each given as its path or its `uploadURL`. */
export function FileList(options: ListOptions = {}): PropertyDecorator {
  return TextList({
    ...options,
    normalizeItem: toFilePath,
    each: { pattern: FILE_PATH, message: 'Must be files that were uploaded to this site' },
  });
}

export function PhotoList(): PropertyDecorator {
  const max = PHOTO_LIMITS.perItem;
  return FileList({ optional: true, max, tooLong: `You can add up to ${max} photos` });
}

export function VideoList(): PropertyDecorator {
  const max = VIDEO_LIMITS.perItem;
  return FileList({ optional: true, max, tooLong: `You can add up to ${max} videos` });
}

export const isFileName = (name: string): boolean => FILE_PATH.test(filePath(name));

export class FileInput {
  @Text({ max: 200 }) name!: string;

  @Int({ optional: true, min: 1, max: 10_000, description: 'The width wanted, in pixels' })
  w?: number;
}

export const files = defineCalls('media.files', {
  download: {
    summary: 'A stored file. Serves ranges.',
    http: 'GET /objects/:name',
    access: 'user',
    input: FileInput,
    stream: 'download',
  },
});

export const fileErrors = defineErrors({
  file_not_found: [404, 'This file does not exist.'],
  range_not_satisfiable: [416, 'The range lies past the end of the file.'],
});
