import type { Page } from '@playwright/test';

export interface Panning {
  /** The most that the page held at once, town names included. */
  markers: number;
  /** 0 when none reached the 50 ms from which the browser reports them. */
  longestTaskMs: number;
}

declare const panning: Panning;

/** As shares of the map's size. They end far from where they began, so that new tiles keep coming. */
const DRAGS = [
  [-0.6, 0],
  [-0.6, 0.3],
  [0, -0.6],
  [0.6, -0.3],
  [0.6, 0],
  [0.6, 0.6],
];

function watchPanning(): void {
  const seen = { markers: 0, longestTaskMs: 0 };
  Object.assign(window, { panning: seen });
  const markers = document.getElementsByClassName('leaflet-marker-icon');
  new MutationObserver(() => (seen.markers = Math.max(seen.markers, markers.length))).observe(
    document.body,
    { childList: true, subtree: true },
  );
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) {
      seen.longestTaskMs = Math.max(seen.longestTaskMs, duration);
    }
  }).observe({ type: 'longtask' });
}

/** The map has stopped gliding, and has drawn what it asked for. */
function untilStill(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const STILL_MS = 400;
        const finish = (): void => {
          changes.disconnect();
          resolve();
        };
        let timer = setTimeout(finish, STILL_MS);
        const changes = new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(finish, STILL_MS);
        });
        changes.observe(document.body, { childList: true, attributes: true, subtree: true });
      }),
  );
}

/** Opens home at `latitude,longitude,zoom`, makes the map fill the screen, and drags it about. */
export async function pan(page: Page, url: string, position: string): Promise<Panning> {
  await page.goto(`${url}/?map=${position}`);
  await page.locator('.leaflet-marker-icon button').first().waitFor();
  await page.getByRole('button', { name: /full ?screen/i }).click();
  await untilStill(page);
  await page.evaluate(watchPanning);

  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  for (const [across, down] of DRAGS) {
    const before = page.url();
    await page.mouse.move(width * (0.5 - across / 2), height * (0.5 - down / 2));
    await page.mouse.down();
    await page.mouse.move(width * (0.5 + across / 2), height * (0.5 + down / 2), { steps: 10 });
    await page.mouse.up();
    await page.waitForFunction((address) => location.href !== address, before);
    await untilStill(page);
  }
  return page.evaluate(() => panning);
}
