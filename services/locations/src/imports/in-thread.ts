import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import {
  ApiError,
  type ErrorBody,
  IMPORT_LIMITS,
  importFileErrors,
  isRecord,
  type ReadingChoices,
} from '@coldspot/contracts';
import { readBody } from '@coldspot/platform';
import pLimit from 'p-limit';
import type * as readers from './reading/readers';

type Reader = Exclude<keyof typeof readers, 'refusalOf'>;
type Read<Name extends Reader> = Awaited<ReturnType<(typeof readers)[Name]>>;
type Outcome<Name extends Reader> = { read: Read<Name> } | { status: number; error: ErrorBody };

interface Job {
  reader: Reader;
  bytes: Uint8Array;
  choices: ReadingChoices;
}

const MOST_BYTES = IMPORT_LIMITS.megabytes * 2 ** 20;
const MOST_WAITING = 8;
/** A file that needs more than this is refused, and its thread ended. */
const THREAD = { seconds: 25, megabytes: 768 };

const inTurn = pLimit(2);

export const receive = (request: IncomingMessage): Promise<Buffer> =>
  readBody(request, MOST_BYTES, importFileErrors.import_too_large);

async function run<Name extends Reader>(job: Job): Promise<Read<Name>> {
  // The program is one bundle, whose entry sends a thread to `answerJob`.
  const worker = new Worker(__filename, {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: THREAD.megabytes },
  });
  try {
    const signal = AbortSignal.timeout(THREAD.seconds * 1000);
    const [outcome] = (await once(worker, 'message', { signal })) as [Outcome<Name>];
    if ('error' in outcome) throw ApiError.from(outcome.status, outcome.error);
    return outcome.read;
  } catch (error) {
    const code = isRecord(error) ? error.code : undefined;
    const isSpent = code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isSpent ? importFileErrors.import_too_complex() : error;
  } finally {
    await worker.terminate();
  }
}

/** Parsers run in a thread of their own, so no file can hold up other requests or keep memory. */
export function readInThread<Name extends Reader>(
  reader: Name,
  bytes: Buffer,
  choices: ReadingChoices = {},
): Promise<Read<Name>> {
  if (inTurn.pendingCount >= MOST_WAITING) throw importFileErrors.imports_busy();
  return inTurn(() => run<Name>({ reader, bytes, choices }));
}

export const hasJob = (): boolean => isRecord(workerData) && 'reader' in workerData;

export async function answerJob(): Promise<void> {
  const { reader, bytes, choices } = workerData as Job;
  const { refusalOf, [reader]: read } = await import('./reading/readers');
  try {
    parentPort?.postMessage({ read: await read(Buffer.from(bytes), choices) });
  } catch (error) {
    const refusal = refusalOf(error);
    parentPort?.postMessage({ status: refusal.status, error: refusal.toJSON() });
  }
}
