import { isRecord } from '@coldspot/contracts';
import { useSyncExternalStore } from 'react';
import { readStored, store, UNSENT, watchStored } from '../../lib/storage';

/** Clock times and no count of ticks, since a locked phone runs no timers and may drop the page. */
export interface Run {
  locationId: number;
  locationName: string;
  startedAt: number;
  /** Set while the plunge is not yet saved, so that a second try logs the same time. */
  stoppedAt: number | null;
}

const KEY = `${UNSENT}stopwatch`;

const isRun = (run: unknown): run is Run =>
  isRecord(run) &&
  typeof run.locationId === 'number' &&
  typeof run.locationName === 'string' &&
  typeof run.startedAt === 'number' &&
  (run.stoppedAt === null || typeof run.stoppedAt === 'number');

const readRun = (): Run | undefined => [readStored(KEY)].find(isRun);

let current = readRun();
const listeners = new Set<() => void>();

function show(run: Run | undefined): void {
  current = run;
  for (const listener of listeners) listener();
}

watchStored(KEY, () => show(readRun()));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setRun(run: Run | undefined): void {
  store(KEY, run);
  show(run);
}

/** This device's one stopwatch, if it has been started. */
export function useStopwatch(): Run | undefined {
  return useSyncExternalStore(subscribe, () => current);
}
