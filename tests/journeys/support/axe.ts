import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export interface Violation {
  rule: string;
  selector: string;
  html: string;
  summary: string;
}

/**
 * Runs axe on the page, or on one element. It is loaded once for each document, and describes only
 * the violations: describing all that passed, and sending it here, takes longer than the checks.
 */
export async function violationsIn(
  page: Page,
  runOnly: Axe.RunOnly,
  within?: string,
): Promise<Violation[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE};undefined`);
  return page.evaluate(
    async ({ runOnly, within }) => {
      const options: Axe.RunOptions = { runOnly, preload: false, resultTypes: ['violations'] };
      const { violations } = await axe.run(within ?? document, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, html, failureSummary = '' }) => ({
          rule: id,
          selector: String(target),
          html,
          summary: failureSummary,
        })),
      );
    },
    { runOnly, within },
  );
}
