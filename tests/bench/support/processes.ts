import { readFileSync } from 'node:fs';
import type { Stack } from '@coldspot/testing';

/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

const read = (pid: number, file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export function pidOf(stack: Stack, name: string): number {
  const found = stack.state.processes.find((each) => each.name === name);
  if (!found) throw new Error(`${name} is not running`);
  return found.pid;
}

/** User and system time so far, of all its threads. */
export function cpuMilliseconds(pid: number): number {
  const afterName = read(pid, 'stat').split(') ').at(-1) ?? '';
  return sum(afterName.split(' ').slice(11, 13).map(Number)) * TICK_MS;
}

export function residentBytes(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0) * 1024;
}

export function residentBytesWithChildren(pid: number): number {
  const ofChild = (child: number): number => {
    try {
      // Between fork and exec, a child shows its parent's pages as its own.
      return read(child, 'comm') === read(pid, 'comm') ? 0 : residentBytes(child);
    } catch {
      // It has just ended.
      return 0;
    }
  };
  const children = read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
  return residentBytes(pid) + sum(children.map(ofChild));
}
