import { randomUUID } from 'node:crypto';
import { traces } from '@coldspot/platform';
import type { NextFunction, Request, Response } from 'express';

const REQUEST_ID = /^[\w-]{8,64}$/;

/** Gives the request the id that every program logs it under, and that the client is told. */
export function traceRequests(request: Request, response: Response, next: NextFunction): void {
  const requestId = REQUEST_ID.exec(request.get('x-request-id') ?? '')?.[0] ?? randomUUID();
  response.set({ 'X-Request-Id': requestId, 'Cache-Control': 'no-store' });
  traces.run({ requestId }, next);
}
