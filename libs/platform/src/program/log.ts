import { AsyncLocalStorage } from 'node:async_hooks';
import type { LoggerService } from '@nestjs/common';
import { pino } from 'pino';

/** Follows a request through every program, and into the events that it causes. */
export interface Trace {
  requestId: string;
  /** W3C trace context, when the client sent one. */
  traceparent?: string;
}

export const traces = new AsyncLocalStorage<Trace>();

/** Keeps only what explains a failure: a database error also carries its parameters and row. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const code = 'code' in error ? error.code : undefined;
  return { type: error.name, message: error.message, code, stack: error.stack };
}

export const log = pino({
  base: { pid: process.pid },
  timestamp: pino.stdTimeFunctions.isoTime,
  serializers: { err: describeError },
  mixin: () => ({ requestId: traces.getStore()?.requestId }),
});

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown, stack?: unknown) => log.error({ stack }, String(message)),
};
