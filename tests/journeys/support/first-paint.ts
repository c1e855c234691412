import type { Page } from '@playwright/test';

/** Of compressed JavaScript, before the landing page or home is painted. */
export const SCRIPT_BUDGET_BYTES = 200_000;

interface LayoutShift extends PerformanceEntry {
  value: number;
  sources: { node: Node | null }[];
}

export interface FirstPaint {
  /** As sent, of every script that was asked for before the page's heading was painted. */
  scriptBytes: number;
  /** What moved, until the map and the lists had arrived. */
  shifts: { value: number; moved: string[] }[];
}

/** A top bar over "Loading" is not the page, so the paint that counts is the one with its heading. */
function markPaintOfHeading(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('h1')) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('heading'));
  });
  observer.observe(document, { childList: true, subtree: true });
}

function readFirstPaint(): FirstPaint {
  const [painted] = performance.getEntriesByName('heading');
  const scripts = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
    ({ name, startTime }) => name.endsWith('.js') && startTime <= painted.startTime,
  );
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return {
    scriptBytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    shifts: (observer.takeRecords() as LayoutShift[]).map(({ value, sources }) => ({
      value,
      moved: sources.map(({ node }) =>
        node instanceof Element ? node.outerHTML.slice(0, 120) : (node?.textContent ?? ''),
      ),
    })),
  };
}

/** Opens the landing page or home in a page that has loaded nothing yet. */
export async function measureFirstPaint(page: Page, url: string): Promise<FirstPaint> {
  await page.addInitScript(markPaintOfHeading);
  await page.goto(url);
  // The landing page's map loads once it is near.
  await page.waitForFunction(() => performance.getEntriesByName('heading').length > 0);
  await page.locator('.bg-map-land').first().scrollIntoViewIfNeeded();
  await page.locator('.leaflet-tile-loaded').first().waitFor();
  await page.waitForFunction(() => !document.querySelector('.skeleton'));
  return page.evaluate(readFirstPaint);
}
