import { useSyncExternalStore } from 'react';

/** Installing fetches the whole app, which on a weak signal would hold up the map. */
const FIRST_INSTALL_DELAY_MS = 3000;

const isPossible = import.meta.env.PROD && 'serviceWorker' in navigator;

/** A new worker takes over only for a page that runs its release, so the page names its own. */
function offerTakeOver({ waiting }: ServiceWorkerRegistration): void {
  waiting?.postMessage(document.querySelector<HTMLScriptElement>('script[type=module]')?.src);
}

export async function startWorker(): Promise<void> {
  if (!isPossible) return;
  if (!navigator.serviceWorker.controller) {
    await new Promise((resolve) => setTimeout(resolve, FIRST_INSTALL_DELAY_MS));
  }
  // With no network this fails, and the worker that is already there goes on.
  await navigator.serviceWorker.register('/sw.js').catch(() => null);
  const registration = await navigator.serviceWorker.ready;
  const follow = (): void =>
    registration.installing?.addEventListener('statechange', () => offerTakeOver(registration));
  registration.addEventListener('updatefound', follow);
  // The tab that held the old release may have been closed meanwhile.
  document.addEventListener('visibilitychange', () => offerTakeOver(registration));
  follow();
  offerTakeOver(registration);
}

function watchWorker(onChange: () => void): () => void {
  if (!isPossible) return () => undefined;
  navigator.serviceWorker.addEventListener('controllerchange', onChange);
  return () => navigator.serviceWorker.removeEventListener('controllerchange', onChange);
}

/** Without a worker the app cannot open offline, so nothing is worth keeping for it. */
export function useHasWorker(): boolean {
  return useSyncExternalStore(
    watchWorker,
    () => isPossible && navigator.serviceWorker.controller !== null,
  );
}
