import type { IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { fileErrors, type FileInput, files } from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import parseRange from 'range-parser';
import { type ByteRange, ObjectStore } from '../store/object-store';
import { StoredFile } from './stored-file.entity';

const CACHE_CONTROL = 'private, max-age=86400, immutable';

/** Null for the whole file, which HTTP allows in answer to several ranges, or a malformed one. */
function wantedRange(
  { range, 'if-range': ifRange }: IncomingHttpHeaders,
  size: number,
  etag: string,
): ByteRange | 'unsatisfiable' | null {
  if (!range || !/^bytes=(\d+-\d*|-\d+)$/.test(range) || (ifRange ?? etag) !== etag) return null;
  // range-parser refuses a suffix that is longer than the file, which HTTP says is all of it.
  if (Number(/=-(\d+)/.exec(range)?.[1]) > size) return { start: 0, end: size - 1 };
  const ranges = parseRange(size, range);
  return typeof ranges === 'number' ? 'unsatisfiable' : (ranges[0] ?? null);
}

function isCached({ 'if-none-match': tags = '' }: IncomingHttpHeaders, etag: string): boolean {
  return tags === '*' || tags.includes(etag);
}

@Controller()
export class FileHandlers {
  constructor(private readonly store: ObjectStore) {}

  @Handles(files.download)
  async download(
    { name, w = Infinity }: FileInput,
    { db, request, response }: Context<typeof files.download>,
  ): Promise<void> {
    const renditions = (await db.findOneBy(StoredFile, { name }))?.renditions ?? [];
    const rendition = renditions.find(({ width }) => width >= w) ?? renditions.at(-1);
    if (!rendition) throw fileErrors.file_not_found();

    const { key, type, size } = rendition;
    const etag = `"${key}"`;
    const caching = { ETag: etag, 'Cache-Control': CACHE_CONTROL };
    if (isCached(request.headers, etag)) {
      response.writeHead(304, caching).end();
      return;
    }

    const range = wantedRange(request.headers, size, etag);
    if (range === 'unsatisfiable') {
      response.setHeader('Content-Range', `bytes */${size}`);
      throw fileErrors.range_not_satisfiable();
    }
    const { start, end } = range ?? { start: 0, end: size - 1 };
    const body = request.method === 'HEAD' ? [] : await this.store.read(key, { start, end });
    if (!body) throw fileErrors.file_not_found();

    response.writeHead(range ? 206 : 200, {
      ...caching,
      ...(range && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
      'Accept-Ranges': 'bytes',
      'Content-Length': end - start + 1,
      'Content-Type': type,
    });
    // Whichever side fails, the connection is cut, and that is all there is left to say.
    await pipeline(body, response).catch(() => undefined);
  }
}
