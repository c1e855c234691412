import { eventually, type OwnStack } from '@coldspot/testing';

export const replicasOf = (stack: OwnStack, name: string) =>
  stack.state.processes.filter((each) => each.name === name);

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      // One of Postgres's connections may have ended since it was listed.
      if (error.code !== 'ESRCH') throw error;
    }
  }
}

export async function whileFrozen(pids: number[], during: () => Promise<void>): Promise<void> {
  signalAll(pids, 'SIGSTOP');
  try {
    await during();
  } finally {
    signalAll(pids, 'SIGCONT');
  }
}

/** The supervisor would start them again at once, so it is frozen for as long as they are to stay dead. */
export function whileKilled(
  stack: OwnStack,
  pids: number[],
  during: () => Promise<void>,
): Promise<void> {
  return whileFrozen([stack.state.supervisorPid], () => {
    signalAll(pids, 'SIGKILL');
    return during();
  });
}

/** Every process of a program. Postgres has one for each connection. */
export async function processesOf(stack: OwnStack, name: string): Promise<number[]> {
  const pids = replicasOf(stack, name).map(({ pid }) => pid);
  if (pids.length === 0) throw new Error(`This stack runs no ${name}: put micromamba on PATH`);
  if (name !== 'postgres') return pids;
  const backends = await stack.sql<{ pid: number }>(
    'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
  );
  return [...pids, ...backends.map(({ pid }) => pid)];
}

/** Asks each replica in turn to stop, and waits until its successor is ready. */
export async function restartInTurn(stack: OwnStack, name: string): Promise<void> {
  for (const { pid, port } of replicasOf(stack, name)) {
    process.kill(pid, 'SIGTERM');
    await eventually(async () => {
      const successor = replicasOf(stack, name).find((each) => each.port === port)?.pid;
      if (!successor || successor === pid) throw new Error(`${name} has not been started again`);
      expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);
    });
  }
}
