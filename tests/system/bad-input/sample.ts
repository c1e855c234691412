import { createHash } from 'node:crypto';
import fc from 'fast-check';

export const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);

/** How many values each field gets. Every other count follows from it. */
export const RUNS = Number(process.env.BAD_INPUT_RUNS ?? 6);

if (!Number.isInteger(SEED) || !Number.isInteger(RUNS) || RUNS < 1) {
  throw new Error('BAD_INPUT_SEED must be a whole number, and BAD_INPUT_RUNS at least 1');
}

/** Each label has a sequence of its own, so a route gets the same values when it runs alone. */
export function sample(label, arbitrary, count) {
  const seed = createHash('sha256').update(`${SEED} ${label}`).digest().readInt32BE();
  return fc.sample(arbitrary, { seed, numRuns: Math.ceil(count), unbiased: true });
}

export function someOf(label, items, most) {
  const count = Math.min(items.length, Math.ceil(most));
  return sample(label, fc.shuffledSubarray(items, { minLength: count, maxLength: count }), 1)[0];
}

export function assertNone(faults) {
  if (faults.length === 0) return;
  const again = `BAD_INPUT_SEED=${SEED} BAD_INPUT_RUNS=${RUNS}`;
  throw new Error([`${faults.length} faults with ${again}`, ...faults.slice(0, 8)].join('\n\n'));
}
