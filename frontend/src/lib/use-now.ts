import { useSyncExternalStore } from 'react';

const TICK_MS = 60_000;

let now = Date.now();

/** Read afresh once it is a tick old, as after a night in a pocket, when no timer ran. */
function read(): number {
  if (Math.abs(Date.now() - now) >= TICK_MS / 2) now = Date.now();
  return now;
}

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** The time, to about a minute, for what ages while a page stays open. */
export function useNow(): number {
  return useSyncExternalStore(subscribe, read);
}
