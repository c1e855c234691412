import type { Readable } from 'node:stream';
import { type ApiError, generalErrors } from '@coldspot/contracts';
import { log } from '@coldspot/platform';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where bytes are kept. A store that fails or hangs throws the `unavailable` error. */
export abstract class ObjectStore {
  abstract put(key: string, bytes: Buffer, type: string): Promise<void>;
  /** Null when there is no such object. */
  abstract read(key: string, range: ByteRange): Promise<Readable | null>;
  /** Harmless when there is no such object. */
  abstract remove(key: string): Promise<void>;
}

export function storeFailure(err: unknown): ApiError {
  log.warn({ err }, 'The media store failed');
  return generalErrors.unavailable();
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  const code = typeof error === 'object' && error !== null && 'code' in error && error.code;
  return typeof code === 'string' && codes.includes(code);
}
