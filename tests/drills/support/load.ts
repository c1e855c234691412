import { setTimeout as delay } from 'node:timers/promises';
import { eventually } from '@coldspot/testing';
import { ACTIVITIES, type Ask } from './activities';
import type { Scene } from './scene';

const PAUSE_MS = 500;
const MOST_TURNS = 1000;
const LONGEST_MS = 300_000;
/** Only tells a request that hangs from one that is slow on a busy machine. */
const HANG_MS = 20_000;

export interface Attempt {
  activity: string;
  startedAt: number;
  /** `ok`, `unavailable` for a 503 with its message, or else what went wrong. */
  outcome: string;
}

class Failed extends Error {}

/** Each activity, over and over and side by side, with a record of all that it was told. */
export class Load {
  readonly attempts: Attempt[] = [];
  /** Of any one request, in milliseconds. */
  slowest = 0;
  private readonly acknowledged: { activity: string; at: number; record: unknown }[] = [];
  private readonly workers: Promise<void>[];
  private endsAt = Date.now() + LONGEST_MS;

  constructor(private readonly scene: Scene) {
    this.workers = Object.keys(ACTIVITIES).map((activity) => this.work(activity));
  }

  async stop(): Promise<void> {
    this.endsAt = 0;
    await Promise.all(this.workers);
  }

  /** Waits until each activity has been tried once more, and gives how each went. */
  round(): Promise<Record<string, string>> {
    const from = performance.now();
    return eventually(() =>
      Object.fromEntries(
        Object.keys(ACTIVITIES).map((name) => {
          const attempt = this.attempts.find(
            ({ activity, startedAt }) => activity === name && startedAt > from,
          );
          if (!attempt) throw new Error(`The load has not tried to ${name}`);
          return [name, attempt.outcome];
        }),
      ),
    );
  }

  /** Checks that every write acknowledged before a moment is there, with what its events cause. */
  async expectKept(scene = this.scene, before = Infinity): Promise<void> {
    for (const [name, { missing }] of Object.entries(ACTIVITIES)) {
      if (!missing) continue;
      const records = this.acknowledged
        .filter(({ activity, at }) => activity === name && at < before)
        .map(({ record }) => record);
      expect({ name, wasTried: records.length > 0 }).toEqual({ name, wasTried: true });
      await eventually(async () =>
        expect({ name, lost: await missing(scene, records as never[]) }).toEqual({
          name,
          lost: [],
        }),
      );
    }
  }

  private async work(activity: string): Promise<void> {
    const { act, missing } = ACTIVITIES[activity];
    for (let turn = 0; turn < MOST_TURNS && Date.now() < this.endsAt; turn++) {
      const startedAt = performance.now();
      let outcome = 'ok';
      try {
        const record = await act(this.scene, this.ask);
        if (missing) this.acknowledged.push({ activity, at: performance.now(), record });
      } catch (error) {
        outcome = error instanceof Failed ? error.message : String(error);
      }
      this.attempts.push({ activity, startedAt, outcome });
      await delay(PAUSE_MS);
    }
  }

  private readonly ask: Ask = async (request) => {
    const startedAt = performance.now();
    const response = await request.timeout(HANG_MS).catch((error) => {
      throw new Failed(error.timeout ? 'hung' : 'cut off');
    });
    this.slowest = Math.max(this.slowest, performance.now() - startedAt);
    const { ok, status, body, text } = response;
    if (ok) return response;
    const isExplained = status === 503 && typeof body.code === 'string' && body.message;
    throw new Failed(isExplained ? 'unavailable' : `${status} ${text}`);
  };
}
