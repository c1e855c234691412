import { type SignedInClient, sharedStack, Stack } from '@coldspot/testing';
import {
  type BrowserContext,
  expect,
  type Locator,
  type Page,
  test as base,
} from '@playwright/test';
import { violationsIn } from './axe';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

interface Fixtures {
  stack: Stack;
  /** The browser logs every refused request. Names the addresses where this journey means one. */
  expectRefusal: (address: RegExp) => void;
  /** Makes the browser that person's, or with null a visitor's. */
  become: (person: SignedInClient | null) => Promise<void>;
  /** Opens a page for that person in another browser, which shares nothing with the first. */
  secondBrowser: (person: SignedInClient) => Promise<Page>;
}

function signIn(context: BrowserContext, { cookie, url }: SignedInClient): Promise<void> {
  const cookies = cookie.split('; ').map((each) => each.split('='));
  return context.addCookies(cookies.map(([name = '', value = '']) => ({ name, value, url })));
}

/** Every journey fails on an uncaught error, a console error or a breach of the content security policy. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  stack: ({}, use, { parallelIndex }) => {
    const ofWorker = process.env[`TEST_DATA_DIR_${parallelIndex}`];
    return use(ofWorker ? new Stack(ofWorker) : sharedStack());
  },
  baseURL: ({ stack }, use) => use(stack.url),

  expectRefusal: [
    async ({ context }, use) => {
      const faults: string[] = [];
      const meant: RegExp[] = [];
      context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        const { url } = message.location();
        const refused = message.text().startsWith('Failed to load resource')
          ? url
          : /^WebSocket connection to '(.+?)' failed/.exec(message.text())?.[1];
        const isMeant = refused !== undefined && meant.some((address) => address.test(refused));
        if (message.type() === 'error' && !isMeant) faults.push(`${message.text()} (${url})`);
      });
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`Breached ${event.violatedDirective}`),
        );
      });
      await use((address) => meant.push(address));
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  become: ({ context, page }, use) =>
    use(async (person) => {
      await page.goto('about:blank');
      await context.clearCookies();
      if (person) await signIn(context, person);
    }),

  secondBrowser: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(async (person) => {
      await signIn(context, person);
      return context.newPage();
    });
    await context.close();
  },
});

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const link = (within: Page | Locator, name: string): Locator =>
  within.getByRole('link', { name, exact: true });
export const heading = (within: Page | Locator, name: string): Locator =>
  within.getByRole('heading', { name, exact: true });
export const field = (within: Page | Locator, label: string): Locator =>
  within.getByLabel(label, { exact: true });
export const toast = (page: Page): Locator => page.getByRole('region', { name: /^Notifications/ });
export const submit = (page: Page): Promise<void> =>
  page.locator('form [type=submit]').last().click();

/** A dialog listens for Escape a render after it shows, which is sooner than any person but not than a test. */
export async function pressEscape(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 2000 })),
  );
  await page.keyboard.press('Escape');
}

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A target that is half scrolled under the top bar or a toast is measured again, in the middle of the view. */
async function isSmallInView(page: Page, selector: string): Promise<boolean> {
  await page
    .locator(selector)
    .first()
    .evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const violations = await violationsIn(page, { type: 'rule', values: ['target-size'] }, selector);
  return violations.length > 0;
}

/** Checks WCAG 2.2 AA as far as a program can, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const violations = await violationsIn(page, { type: 'tag', values: WCAG });
  const faults: string[] = [];
  for (const { rule, selector, html, summary } of violations) {
    const isCovered = rule === 'target-size' && summary.includes('obscured');
    if (isCovered && !(await isSmallInView(page, selector))) continue;
    faults.push(`${rule}: ${html} ${summary}`);
  }
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
