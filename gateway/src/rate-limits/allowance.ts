import { LRUCache } from 'lru-cache';
import { type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';

const LARGEST_DRAW = 16;
const MAX_HOLDERS = 20_000;

/**
 * One counter, as a process spends it. Of a generous limit it draws up to a hundredth at a time, and
 * spends that without asking Redis. Nobody gets more than the limit, and little less.
 */
export class Allowance {
  private readonly drawn = new LRUCache<string, { left: number; until: number }>({
    max: MAX_HOLDERS,
  });
  private readonly draws = new Map<string, Promise<void>>();
  private readonly step: number;

  constructor(private readonly limiter: RateLimiterAbstract) {
    this.step = Math.max(1, Math.min(LARGEST_DRAW, Math.floor(limiter.points / 100)));
  }

  /** Rejects with a `RateLimiterRes` when the limit is spent. */
  async consume(who: string): Promise<void> {
    while (!this.take(who)) {
      let draw = this.draws.get(who);
      if (!draw) this.draws.set(who, (draw = this.draw(who).finally(() => this.draws.delete(who))));
      await draw;
    }
  }

  private take(who: string): boolean {
    const held = this.drawn.get(who);
    if (!held?.left || held.until < Date.now()) return false;
    held.left--;
    return true;
  }

  private async draw(who: string): Promise<void> {
    const outcome = await this.limiter.consume(who, this.step).catch((refusal: unknown) => {
      if (refusal instanceof RateLimiterRes) return refusal;
      throw refusal;
    });
    const left = this.step - Math.max(0, outcome.consumedPoints - this.limiter.points);
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- It is how the library refuses.
    if (left <= 0) throw outcome;
    this.drawn.set(who, { left, until: Date.now() + outcome.msBeforeNext });
  }
}
