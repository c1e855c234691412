import { useSyncExternalStore } from 'react';

const isPossible = import.meta.env.PROD && 'serviceWorker' in navigator;

/** A new worker takes over only for a page that runs its release, so the page names its own. */
function offerTakeOver({ waiting }: ServiceWorkerRegistration): void {
  waiting?.postMessage(document.querySelector<HTMLScriptElement>('script[type=module]')?.src);
}

export async function startWorker(): Promise<void> {
  if (!isPossible) return;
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
