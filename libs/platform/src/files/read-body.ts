import type { IncomingMessage } from 'node:http';
import { type ApiError, uploadErrors } from '@coldspot/contracts';

/** The whole body of a `stream` call, for one that is small enough to be held in memory. */
export async function readBody(
  request: IncomingMessage,
  mostBytes: number,
  tooLarge: () => ApiError,
): Promise<Buffer> {
  if (Number(request.headers['content-length']) > mostBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would cut the connection before a refusal is sent.
  const body: AsyncIterable<Buffer> = request.iterator({ destroyOnReturn: false });
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > mostBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw uploadErrors.upload_incomplete();
  }
  if (size > mostBytes) throw tooLarge();
  return Buffer.concat(chunks);
}
