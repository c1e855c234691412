import { ApiError } from '@coldspot/contracts';
import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

/** How long a weak signal may hold things up before it counts as none. */
export const PATIENCE_MS = 4000;

export const isConnectionError = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 0;

/** A refusal would only be repeated. */
export const mayPass = (error: unknown): boolean =>
  isConnectionError(error) || (error instanceof ApiError && error.status >= 500);

const watch = (onChange: () => void): (() => void) => onlineManager.subscribe(onChange);

export function useIsOnline(): boolean {
  return useSyncExternalStore(watch, () => onlineManager.isOnline());
}

/**
 * Asks the site. A phone with one useless bar believes that it is online, and a laptop that runs
 * the site itself may believe that it is not.
 */
export async function checkNetwork(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch('/healthz', { cache: 'no-store', signal }).catch(() => null);
  const isOnline = reply !== null;
  onlineManager.setOnline(isOnline);
  return isOnline;
}
