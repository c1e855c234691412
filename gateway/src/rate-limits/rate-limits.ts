import { generalErrors, type RateLimit } from '@coldspot/contracts';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { GatewaySettings } from '../config';
import { RedisConnection } from '../redis/redis-connection';
import { Allowance } from './allowance';

export interface Counter extends RateLimit {
  name: string;
  /** For a limit so generous that it need not be exact. It cannot be refunded or reset. */
  drawnAhead?: true;
}

/** Counters that all replicas share through Redis. While it is away, each process counts alone. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterRedis>();
  private readonly allowances = new Map<string, Allowance>();

  constructor(
    private readonly redis: RedisConnection,
    private readonly settings: GatewaySettings,
  ) {}

  /** Counts one request, and throws the 429 if it is one too many. */
  async spend(counter: Counter, who: string, response?: Response): Promise<void> {
    try {
      await (counter.drawnAhead ? this.allowance(counter) : this.limiter(counter)).consume(who);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      response?.set('Retry-After', String(Math.max(1, Math.ceil(refusal.msBeforeNext / 1000))));
      throw generalErrors.rate_limited();
    }
  }

  async refund(counter: Counter, who: string): Promise<void> {
    await this.limiter(counter).reward(who);
  }

  async reset(counter: Counter, who: string): Promise<void> {
    await this.limiter(counter).delete(who);
  }

  private allowance(counter: Counter): Allowance {
    let allowance = this.allowances.get(counter.name);
    if (!allowance) {
      allowance = new Allowance(this.limiter(counter));
      this.allowances.set(counter.name, allowance);
    }
    return allowance;
  }

  private limiter({ name, requests, seconds }: Counter): RateLimiterRedis {
    let limiter = this.limiters.get(name);
    if (!limiter) {
      const points = Math.ceil(requests * this.settings.RATE_LIMIT_SCALE);
      const options = { keyPrefix: `limit:${name}`, points, duration: seconds };
      limiter = new RateLimiterRedis({
        ...options,
        storeClient: this.redis,
        rejectIfRedisNotReady: true,
        insuranceLimiter: new RateLimiterMemory(options),
      });
      this.limiters.set(name, limiter);
    }
    return limiter;
  }
}
