import type { Call } from '@coldspot/contracts';
import { beginTrace, counter, endSpan, histogram, log, traces } from '@coldspot/platform';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { callOf } from './serves';

/** nginx's status for a client that left before its answer. */
const ABANDONED = 499;

const requests = counter('http_requests_total', 'Requests to the API', ['route', 'status']);
const durations = histogram('http_request_seconds', 'Time to answer a request', ['route']);

/** It refuses nothing: it is a guard because guards are the first to know the call. */
@Injectable()
export class MonitorGuard implements CanActivate {
  canActivate(context: ExecutionContext): true {
    const [call, http] = [callOf(context), context.switchToHttp()];
    if (call) monitor(call, http.getRequest<Request>(), http.getResponse<Response>());
    return true;
  }
}

/** Counts, times, logs and traces a request to the API, under its route's pattern. */
export function monitor(call: Call, request: Request, response: Response): void {
  if (!call.route) return;
  const { method, path } = call.route;
  const route = `${method} ${path}`;
  const traceparent = request.get('traceparent');
  const running = traces.getStore();

  const attributes = {
    'http.request.method': method,
    'http.route': path,
    'coldspot.request_id': running?.requestId,
  };
  // A trace would show whether its sender was signed in, and join whatever trace they named.
  const span = call.anonymous
    ? undefined
    : beginTrace({ name: route, kind: 'SERVER', attributes }, traceparent);
  const startedAt = performance.now();

  response.on('close', () => {
    const status = response.headersSent ? response.statusCode : ABANDONED;
    const seconds = Math.round(performance.now() - startedAt) / 1000;
    requests.inc({ route, status });
    // A stream lasts as long as its client's connection makes it, which says nothing of us.
    if (!call.stream) durations.observe({ route }, seconds);
    span?.setAttribute('http.response.status_code', status);
    endSpan(span, status >= 500 ? String(status) : undefined);
    if (running && !call.anonymous) {
      traces.run(running, () => log.debug({ route, status, seconds }, 'Answered'));
    }
  });
}
