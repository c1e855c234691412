import { Injectable } from '@nestjs/common';
import type { NextFunction, Response } from 'express';
import { Forwarder } from '../forwarding/forwarder';
import { sendError } from '../http/error.filter';
import { monitor } from '../http/monitor.guard';
import { RateLimitGuard } from '../rate-limits/rate-limit.guard';
import { type SessionRequest, SessionStrategy } from '../sessions/session.guard';
import { KnownAddresses, type Routed } from './known-addresses';
import { wantsFresh } from './reply-cache';

/**
 * Takes a shared read whose address is known past the router and Nest, which cost several times
 * what a cached reply does. It takes the steps of the guards itself, in their order.
 */
@Injectable()
export class Shortcut {
  constructor(
    private readonly known: KnownAddresses,
    private readonly sessions: SessionStrategy,
    private readonly limits: RateLimitGuard,
    private readonly forwarder: Forwarder,
  ) {}

  readonly middleware = (request: SessionRequest, response: Response, next: NextFunction): void => {
    const routed = request.method === 'GET' && !wantsFresh(request) && this.known.get(request.url);
    if (!routed) return next();
    this.answer(routed, request, response).catch((error: unknown) => sendError(error, response));
  };

  private async answer(routed: Routed, request: SessionRequest, response: Response): Promise<void> {
    monitor(routed.call, request, response);
    request.user = (await this.sessions.validate(request)) ?? undefined;
    await this.limits.count(routed.call, request, response);
    await this.forwarder.share(routed, request, response);
  }
}
