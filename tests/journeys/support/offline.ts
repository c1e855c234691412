import type { BrowserContext, Page } from '@playwright/test';
import { expect } from './test';

const CALLS = /\/(api\/|objects\/|healthz)/;

/** Calls are also cut one by one: the emulation alone can miss the first that a new page makes. */
export async function goOffline(context: BrowserContext): Promise<void> {
  await context.route(CALLS, (route) => route.abort('internetdisconnected'));
  await context.setOffline(true);
}

export async function goOnline(context: BrowserContext): Promise<void> {
  await context.unroute(CALLS);
  await context.setOffline(false);
}

export async function expectWorker(page: Page): Promise<void> {
  // It first fetches every file of the app, one by one.
  await expect
    .poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 60_000 })
    .toBe(true);
}

export function cachedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

export const cachedCells = async (page: Page): Promise<string[]> =>
  (await cachedPaths(page)).filter((path) => /\/5-\d+-\d+\.json$/.test(path));

/** Of one favourite. Its nine cells are the last thing to be stored. */
export async function expectReadyForOffline(page: Page): Promise<void> {
  await expectWorker(page);
  await expect.poll(() => cachedCells(page)).toHaveLength(9);
}

export function storedRecords(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('coldspot'));
    const counts = [...db.objectStoreNames].map((name) =>
      result(db.transaction(name).objectStore(name).count()),
    );
    return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
  });
}
