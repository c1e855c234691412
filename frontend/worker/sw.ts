import { clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;

const NOT_THE_SHELL = [
  /^\/(api|ws|objects|assets|icons|healthz|credits\.txt)([/?]|$)/,
  // nginx sends these pages with other policies than the shell's: see `infra/nginx/site.conf`.
  /^\/(donate|subscribe)\/*(\?|$)/i,
  /^\/(unsubscribe|reset-password|confirm-email)/i,
];

/** The network comes first, so that a load gets the latest release, and today's headers. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const reply = await Promise.race([fresh.catch(() => null), late]);
  if (reply && reply.status < 500) return reply;
  return (await matchPrecache('/index.html')) ?? fresh;
}

/** Taking over deletes the last release's files, so it waits until no page can still need them. */
async function takeOverFor(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length === 1 && getCacheKeyForURL(script)) await self.skipWaiting();
}

precache(self.__WB_MANIFEST);
clientsClaim();

registerRoute(new NavigationRoute(({ request }) => openPage(request), { denylist: NOT_THE_SHELL }));

// A name holds its content's hash, so a copy is right whichever release, or page, stored it.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

self.addEventListener('message', (event) => {
  if (typeof event.data === 'string') event.waitUntil(takeOverFor(event.data));
});
