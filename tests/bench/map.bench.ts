import type { OwnStack } from '@coldspot/testing';
import { median } from './figures';
import { browserCookies, withBrowser } from './support/browser';
import { type Limited, printLimits } from './support/limits';
import { pan, type Panning } from './support/pan';
import { seededStack } from './support/seeded';
import { RUHR, ZOOMS } from './support/views';

const ROUNDS = 3;
const SCREEN = { width: 1920, height: 1080 };

let stack: OwnStack;
beforeAll(async () => {
  stack = await seededStack(1_000_000);
});
afterAll(() => stack.stop());

function rowsOf(view: string, rounds: Panning[]): Limited[] {
  const markers = Math.max(...rounds.map((round) => round.markers));
  const tasks = rounds.map((round) => round.longestTaskMs);
  const show = (ms: number) => (ms === 0 ? 'under 50' : ms.toFixed(0));
  return [
    {
      work: `Panning at 1M, ${view} zoom: most markers in the page`,
      ours: String(markers),
      target: { text: 'Under 500', holds: markers < 500 },
    },
    {
      work: `Panning at 1M, ${view} zoom: longest task`,
      ours: `${show(median(tasks))} ms (${tasks.map(show).join(', ')})`,
      target: { text: 'None over 100 ms, in any round', holds: Math.max(...tasks) <= 100 },
    },
  ];
}

test('panning the map at a million spots', async () => {
  const cookies = browserCookies(await stack.member());
  const views = Object.entries(ZOOMS).map(([view, zoom]) => ({
    view,
    position: `${RUHR.latitude},${RUHR.longitude},${zoom}`,
    rounds: [] as Panning[],
  }));
  await withBrowser(async (browser) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const { position, rounds } of views) {
        const context = await browser.newContext({ viewport: SCREEN, serviceWorkers: 'block' });
        await context.addCookies(cookies);
        const panning = await pan(await context.newPage(), stack.url, position);
        await context.close();
        expect(panning.markers).toBeGreaterThan(0);
        rounds.push(panning);
      }
    }
  });
  printLimits(views.flatMap(({ view, rounds }) => rowsOf(view, rounds)));
});
