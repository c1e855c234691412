import { OwnStack, type SignedInClient } from '@coldspot/testing';
import type { Result } from 'lighthouse';
import { measureFirstPaint, SCRIPT_BUDGET_BYTES } from '../journeys/support/first-paint';
import { median } from './figures';
import { browserCookies, withBrowser } from './support/browser';
import { lighthouse } from './support/lighthouse';
import { type Limited, printLimits } from './support/limits';

const ROUNDS = 3;
const LOCALES = { English: 'en-CA', French: 'fr-CA' };

let stack: OwnStack;
beforeAll(async () => {
  // The sample community gives home its cards, photos and markers.
  stack = await OwnStack.start({ DEMO: 'true' });
});
afterAll(() => stack.stop());

function scriptRows(name: string, person: SignedInClient | null): Promise<Limited[]> {
  return withBrowser(async (browser) => {
    const rows: Limited[] = [];
    for (const [language, locale] of Object.entries(LOCALES)) {
      const context = await browser.newContext({ locale, serviceWorkers: 'block' });
      if (person) await context.addCookies(browserCookies(person));
      const { scriptBytes } = await measureFirstPaint(await context.newPage(), stack.url);
      await context.close();
      rows.push({
        work: `${name}: JavaScript before first paint, in ${language}`,
        ours: `${(scriptBytes / 1000).toFixed(0)} kB`,
        target: { text: 'At most 200 kB', holds: scriptBytes <= SCRIPT_BUDGET_BYTES },
      });
    }
    return rows;
  });
}

function lighthouseRows(name: string, reports: Result[]): Limited[] {
  const valuesOf = (audit: string) =>
    reports.map(({ audits }) => audits[audit].numericValue ?? NaN);
  const time = (audit: string) => `${median(valuesOf(audit)).toFixed(0)} ms`;
  const scores = reports.map(({ categories }) =>
    Math.round(100 * (categories.performance.score ?? NaN)),
  );
  const shift = Math.max(...valuesOf('cumulative-layout-shift'));
  return [
    {
      work: `${name}: Lighthouse mobile performance`,
      ours: `${median(scores)} (${scores.join(', ')})`,
      target: { text: '90 or more', holds: median(scores) >= 90 },
    },
    { work: `${name}: largest contentful paint`, ours: time('largest-contentful-paint') },
    { work: `${name}: total blocking time`, ours: time('total-blocking-time') },
    {
      work: `${name}: layout shift, worst round`,
      ours: String(Number(shift.toPrecision(2))),
      target: { text: 'None', holds: shift === 0 },
    },
  ];
}

test('the first pages, on a first visit', async () => {
  const pages = [
    { name: 'Landing page', person: null, reports: [] as Result[] },
    { name: 'Signed-in home', person: await stack.member(), reports: [] as Result[] },
  ];
  await stack.settled();
  // First, so that no round pays for a server's first answer.
  const scripts: Limited[][] = [];
  for (const { name, person } of pages) scripts.push(await scriptRows(name, person));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { person, reports } of pages) {
      const report = await lighthouse(stack.url, person);
      expect(report.runtimeError).toBeUndefined();
      // Or a lost cookie would pass the landing page off as home.
      const requests = JSON.stringify(report.audits['network-requests'].details);
      expect(requests.includes('/api/auth/user')).toBe(person !== null);
      reports.push(report);
    }
  }

  const speeds = pages.flatMap(({ reports }) =>
    reports.map((each) => each.environment.benchmarkIndex),
  );
  printLimits([
    ...pages.flatMap(({ name, reports }, index) => [
      ...scripts[index],
      ...lighthouseRows(name, reports),
    ]),
    { work: "Lighthouse's index of this machine's speed", ours: median(speeds).toFixed(0) },
  ]);
});
