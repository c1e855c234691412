import { setTimeout as delay } from 'node:timers/promises';

const PAUSE_MS = { shortest: 25, longest: 400, shareOfWait: 0.15 };

/** Repeats a check until it stops throwing. The limit only ends a test that would hang. */
export async function eventually<T>(check: () => T | Promise<T>, limitMs = 60_000): Promise<T> {
  const start = Date.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waited = Date.now() - start;
      if (waited > limitMs) throw error;
      // Ever more slowly, or the checks would take the CPU from the work that they wait for.
      const pause = Math.max(PAUSE_MS.shortest, waited * PAUSE_MS.shareOfWait);
      await delay(Math.min(pause, PAUSE_MS.longest));
    }
  }
}
