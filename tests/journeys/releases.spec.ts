import { cachedPaths, expectWorker } from './support/offline';
import { startReleaseProxy } from './support/release-proxy';
import { expect, heading, link, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

test('the app can be installed, and its worker keeps little and leaves other addresses alone', async ({
  page,
  context,
}) => {
  await page.goto('/safety');
  await expectWorker(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  for (const [path, type] of [
    ['/sw.js', 'text/javascript'],
    ['/manifest.webmanifest', 'application/manifest+json'],
    ['/icons/512.png', 'image/png'],
  ]) {
    const headers = (await page.request.get(path)).headers();
    expect(headers).toMatchObject({ 'content-type': type, 'cache-control': 'no-cache' });
  }
  expect((await page.request.get('/icons/none.png')).status()).toBe(404);
  expect((await cachedPaths(page)).filter((path) => path.endsWith('.json'))).toEqual([
    expect.stringMatching(/0-0-0\.json$/),
  ]);

  expect((await page.goto('/login'))?.fromServiceWorker()).toBe(true);
  for (const path of ['/donate', '/Subscribe/?a=1', '/unsubscribe', '/api/config']) {
    expect((await page.goto(path))?.fromServiceWorker(), path).toBe(false);
  }
});

test('a new release breaks no open tab, and takes over once that has closed', async ({
  page,
  context,
  stack,
  expectRefusal,
}) => {
  expectRefusal(/\/(api\/|healthz)/);
  const site = await startReleaseProxy(stack.url);
  try {
    await page.goto(`${site.url}/login`);
    await expectWorker(page);
    // Or the browser's own cache would hide a worker that had dropped the old files.
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    site.release();

    const fresh = await context.newPage();
    await fresh.goto(`${site.url}/login`);
    const script = fresh.locator('script[type=module]');
    await expect(script).toHaveAttribute('src', /\.next\.js$/);
    const isWaiting = async () => !!(await (await navigator.serviceWorker.ready).update()).waiting;
    await expect.poll(() => fresh.evaluate(isWaiting)).toBe(true);
    await link(page, 'Safety').click();
    await expect(heading(page, 'Cold-water safety')).toBeVisible();

    await page.close();
    await fresh.reload();
    const oldScripts = async () =>
      (await cachedPaths(fresh)).filter((path) => /(?<!\.next)\.js$/.test(path));
    await expect.poll(oldScripts).toEqual([]);
    await context.setOffline(true);
    await fresh.goto(`${site.url}/safety`);
    await expect(heading(fresh, 'Cold-water safety')).toBeVisible();
    await expect(script).toHaveAttribute('src', /\.next\.js$/);
    await fresh.close();
  } finally {
    site.close();
  }
});
