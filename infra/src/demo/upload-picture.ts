import { type Caller, fileName, uploads } from '@coldspot/contracts';
import type { CallClient, StreamClient } from '@coldspot/platform';

/** Stores a picture as the caller's, and returns its `/objects/…` path. */
export async function uploadPicture(
  calls: CallClient,
  streams: StreamClient,
  bytes: Buffer,
  caller: Caller,
): Promise<string> {
  const { uploadURL } = await calls.send(uploads.start, {}, { caller });
  const name = fileName(uploadURL);
  return (await streams.upload(uploads.put, { name }, bytes, { caller })).url;
}
