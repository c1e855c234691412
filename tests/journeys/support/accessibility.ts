import { expect, type Page } from '@playwright/test';
import type { RunOnly } from 'axe-core';
import { violationsIn } from './axe';

const RULES: RunOnly = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
};

/** A theme changes colours and nothing else. */
const COLOUR_RULES: RunOnly = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

/** A target that is half scrolled under the top bar or a toast is measured again, in the middle of the view. */
async function isSmallInView(page: Page, selector: string): Promise<boolean> {
  await page
    .locator(selector)
    .first()
    .evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const violations = await violationsIn(page, { type: 'rule', values: ['target-size'] }, selector);
  return violations.length > 0;
}

/** axe holds the halo of such a name against the dialog that hides it. With no dialog, names are checked. */
function isTownBehindDialog(page: Page, selector: string): Promise<boolean> {
  return page.evaluate((selector) => {
    const label = document.querySelector(selector)?.closest('.town-label');
    const dialog = Array.from(document.querySelectorAll('[role=dialog], [role=alertdialog]')).at(
      -1,
    );
    return Boolean(label && dialog && !dialog.contains(label));
  }, selector);
}

async function faultsFound(page: Page, rules: RunOnly, theme: string): Promise<string[]> {
  const faults: string[] = [];
  for (const { rule, selector, html, summary } of await violationsIn(page, rules)) {
    const isCovered = rule === 'target-size' && summary.includes('obscured');
    if (isCovered && !(await isSmallInView(page, selector))) continue;
    if (rule === 'color-contrast' && (await isTownBehindDialog(page, selector))) continue;
    faults.push(`${rule} (${theme}): ${html} ${summary}`);
  }
  return faults;
}

/** Checks WCAG 2.2 AA and axe's best practices in both themes, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [own, other] = isDark ? (['dark', 'light'] as const) : (['light', 'dark'] as const);
  const faults = await faultsFound(page, RULES, own);
  await page.emulateMedia({ colorScheme: other });
  faults.push(...(await faultsFound(page, COLOUR_RULES, other)));
  await page.emulateMedia({ colorScheme: own });
  expect.soft(faults, page.url()).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, page.url()).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** `file` is the source file that draws it. `accessibility.spec.ts` fails on one that no journey names. */
export async function expectAccessibleDialog(page: Page, file: `${string}.tsx`): Promise<void> {
  await expect(page.getByRole('dialog').last(), file).toBeVisible();
  await expectAccessible(page);
}
