import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { PHOTO_LIMITS, uploadErrors } from '@coldspot/contracts';

/** An upload's bytes, which wait on disk so that slow and queued uploads take no memory. */
export interface Received {
  digest: string;
  read: () => Promise<Buffer>;
}

/** The file has no name once it is open, so not even a killed process leaves an original behind. */
async function openScratchFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `coldspot-upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

async function* chunksOf(request: IncomingMessage): AsyncGenerator<Buffer> {
  try {
    // A refusal must leave the connection open, or the client would never hear it.
    yield* request.iterator({ destroyOnReturn: false });
  } catch {
    throw uploadErrors.upload_incomplete();
  }
}

/** Takes in a request's whole body, and lends it to `use`. */
export async function receive<T>(
  request: IncomingMessage,
  use: (received: Received) => Promise<T>,
): Promise<T> {
  const announced = Number(request.headers['content-length']);
  if (announced > PHOTO_LIMITS.bytes) throw uploadErrors.photo_too_large();

  const file = await openScratchFile();
  try {
    const hash = createHash('sha256');
    let size = 0;
    for await (const chunk of chunksOf(request)) {
      size += chunk.length;
      if (size > PHOTO_LIMITS.bytes) throw uploadErrors.photo_too_large();
      hash.update(chunk);
      await file.appendFile(chunk);
    }
    if (size === 0) throw uploadErrors.upload_empty();
    const read = (): Promise<Buffer> =>
      buffer(file.createReadStream({ start: 0, autoClose: false }));
    return await use({ digest: hash.digest('hex'), read });
  } finally {
    await file.close();
  }
}
