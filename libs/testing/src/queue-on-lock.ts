import { Client as Postgres } from 'pg';
import { eventually } from './eventually';
import type { Stack } from './stack';

/** Whoever waits for the gate, or behind someone who does. */
const WAITING = `WITH RECURSIVE line (pid) AS (
    SELECT $1::integer
    UNION SELECT next.pid FROM pg_stat_activity next, line WHERE line.pid = ANY (pg_blocking_pids(next.pid))
  ) SELECT FROM line WHERE pid <> $1`;

/**
 * Holds a row's lock until each step in turn waits for it, so that they overlap in a known order.
 * Returns each step's result, or what it threw.
 */
export async function queueOnLock(
  stack: Stack,
  lock: { text: string; values: unknown[] },
  steps: (() => PromiseLike<unknown>)[],
): Promise<unknown[]> {
  const gate = new Postgres(stack.state.databaseUrl);
  await gate.connect();
  const running: Promise<unknown>[] = [];
  try {
    await gate.query('BEGIN');
    await gate.query(lock);
    const { rows } = await gate.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    for (const step of steps) {
      running.push(Promise.resolve(step()).catch((error: unknown) => error));
      await eventually(async () => {
        const waiting = await stack.sql(WAITING, [rows[0]?.pid]);
        if (waiting.length < running.length)
          throw new Error(`Step ${running.length} does not wait`);
      });
    }
  } finally {
    await gate.end();
  }
  return Promise.all(running);
}
