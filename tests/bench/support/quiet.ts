import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_MS = 500;
const MAX_LOOKS = 40;
const BUSY_SHARE = 0.2;

const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;

/** A new browser, or a new stack, works on for seconds, and would take the page's share of the cores. */
export async function untilQuiet(): Promise<void> {
  for (let look = 0; look < MAX_LOOKS; look++) {
    const before = idleMs();
    await sleep(LOOK_MS);
    if (idleMs() - before > LOOK_MS * (1 - BUSY_SHARE)) return;
  }
}
