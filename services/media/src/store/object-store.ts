import { addAbortSignal, Readable } from 'node:stream';
import { type ApiError, generalErrors } from '@coldspot/contracts';
import { counter, log } from '@coldspot/platform';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredObject {
  key: string;
  size: number;
}

/** Bytes to be stored, which need not be in memory. */
export interface Content {
  size: number;
  stream: () => Readable;
}

export const contentOf = (bytes: Buffer): Content => ({
  size: bytes.length,
  stream: () => Readable.from(bytes),
});

const WHOLE_READ_MS = 120_000;

/** Where bytes are kept. A store that fails or hangs throws the `unavailable` error. */
export abstract class ObjectStore {
  abstract put(key: string, content: Content, type: string): Promise<void>;
  /** Null when there is no such object. */
  abstract read(key: string, range: ByteRange): Promise<Readable | null>;
  /** Harmless when there is no such object. */
  abstract remove(key: string): Promise<void>;
}

/** For an object that the database says is there. It throws a plain error if the store disagrees. */
export async function* readWhole(
  store: ObjectStore,
  { key, size }: StoredObject,
): AsyncGenerator<Buffer> {
  const body = await store.read(key, { start: 0, end: size - 1 });
  if (!body) throw new Error('An object is missing from the media store');
  try {
    yield* addAbortSignal(AbortSignal.timeout(WHOLE_READ_MS), body);
  } catch (error) {
    throw storeFailure(error);
  }
}

const failures = counter('media_store_failures_total', 'Requests that the media store failed');

export function storeFailure(err: unknown): ApiError {
  failures.inc();
  log.warn({ err }, 'The media store failed');
  return generalErrors.unavailable();
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  const code = typeof error === 'object' && error !== null && 'code' in error && error.code;
  return typeof code === 'string' && codes.includes(code);
}
