import { createHmac } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { GatewaySettings } from '../config';
import { callOf } from '../http/serves';
import type { SessionRequest } from '../sessions/session.guard';
import { networkOf } from './network-of';
import { type Counter, RateLimits } from './rate-limits';

/** Generous, because each map tile and each photo is a read. */
const READS: Counter = { name: 'reads', requests: 1800, seconds: 60 };
const WRITES: Counter = { name: 'writes', requests: 180, seconds: 60 };

@Injectable()
export class RateLimitGuard implements CanActivate {
  constructor(
    private readonly limits: RateLimits,
    private readonly settings: GatewaySettings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const call = callOf(context);
    if (!call) return true;
    const http = context.switchToHttp();
    const { user, ip } = http.getRequest<SessionRequest>();
    const counters = [call.route?.method === 'GET' ? READS : WRITES];
    if (call.rateLimit) counters.push({ name: call.subject, ...call.rateLimit });

    const who = call.anonymous ? this.disguise(networkOf(ip)) : (user?.id ?? networkOf(ip));
    const response = http.getResponse<Response>();
    for (const counter of counters) await this.limits.spend(counter, who, response);
    return true;
  }

  /** Keyed, because there are few enough addresses to try them all. */
  private disguise(network: string): string {
    return createHmac('sha256', this.settings.SIGNING_SECRET)
      .update(`anonymous ${network}`)
      .digest('base64url');
  }
}
