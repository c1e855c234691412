import { fold } from '@coldspot/platform';
import { coldspot, OwnStack } from '@coldspot/testing';
import { millisecondsOf } from './figures';
import { manyAccounts } from './support/accounts';
import { startBaseline } from './support/baseline';
import { Reader, timeInTurn } from './support/reader';
import { seededStack } from './support/seeded';
import { atMost, printTargets } from './support/targets';
import { tilesAt, ZOOMS } from './support/views';

const ROUNDS = 15;
/** For a baseline that takes a second or so. */
const FEW_ROUNDS = 3;
const FILTERS = '?waterType=lake,river&facilities=parking';
const RARE_FILTERS = '&waterType=spring&facilities=toilets,shelter,sauna';
const LARGEST_TILE_KB = 30;

const running = [];
let large, small, atMillion, atTenth, plain;

async function readerOf(stack) {
  const [{ cookie }] = await manyAccounts(stack, 1);
  const reader = new Reader(stack.url, cookie);
  // Until V8 has compiled the programs' hot code, they would be the greater part of each figure.
  const paths = [...tilesAt(ZOOMS.town), '/api/locations?limit=20'];
  await timeInTurn([[reader, paths]], 200);
  return { reader, cookie };
}

beforeAll(async () => {
  running.push((small = await seededStack(100_000)));
  running.push((large = await seededStack(1_000_000)));
  const baseline = await startBaseline(large, 'express.mjs', {
    DATABASE_URL: large.state.databaseUrl,
  });
  running.push(baseline);
  const { reader, cookie } = await readerOf(large);
  [atMillion, atTenth] = [reader, (await readerOf(small)).reader];
  plain = new Reader(baseline.url, cookie);
  await timeInTurn([[plain, ['/api/locations?limit=20']]], 1000);
});
afterAll(async () => {
  for (const each of running.reverse()) await each.stop();
});

async function against(other, work, paths, { otherPaths = paths, rounds = ROUNDS } = {}) {
  const sides = [
    [atMillion, paths],
    [other, otherPaths],
  ];
  const [ours, baseline] = await timeInTurn(sides, rounds);
  return { work, ours, baseline, unit: 'ms' };
}

const searches = (texts) => texts.map((q) => `/api/locations?limit=20&q=${encodeURIComponent(q)}`);

test('the map', async () => {
  const rows = [];
  const sizes = [];
  for (const [name, zoom] of Object.entries(ZOOMS)) {
    const work = `A tile at ${name} zoom`;
    rows.push(atMost(1.5, await against(atTenth, `${work}, 1M against 100,000`, tilesAt(zoom))));
    rows.push(atMost(3, await against(atTenth, '… with filters', tilesAt(zoom, FILTERS))));
    for (const path of tilesAt(zoom)) sizes.push((await atMillion.read(path)).bytes / 1000);
  }
  // The widest tiles that are counted on request.
  rows.push(atMost(3, await against(atTenth, 'Zoom 8, with filters', tilesAt(8, FILTERS))));
  rows.push(atMost(1.5, await against(atTenth, 'Zoom 12', tilesAt(12))));
  const largest = { ours: Math.max(...sizes), baseline: LARGEST_TILE_KB, unit: 'kB' };
  rows.push(atMost(1, { work: 'The largest tile, against its budget', ...largest }));
  const world = 'The world at 1M, against grouping on request';
  rows.push(atMost(1 / 50, await against(plain, world, ['/api/map/0/0/0'], { rounds: 7 })));
  printTargets(rows);
});

test('lists', async () => {
  const near = (points) => points.map((point) => `/api/locations?limit=20&near=${point}`);
  const towns = near([
    '51.45,7.01',
    '60.17,24.94',
    '51.05,-114.07',
    '69.65,18.96',
    '-42.88,147.33',
  ]);
  const remote = near(['40,-40', '-17,179.99', '89,0']);
  const [deep, otherPaths] = await Promise.all([large, small].map(pageNearTheEnd));
  printTargets([
    atMost(1.5, await against(atTenth, 'Nearest 20, 1M against 100,000', towns)),
    atMost(1.5, await against(atTenth, '… from mid-ocean, the date line and the pole', remote)),
    await against(atTenth, '… with filters that few spots pass', [towns[0] + RARE_FILTERS]),
    atMost(
      1.5,
      await against(atTenth, 'A deep page, 1M against 100,000', deep, { otherPaths, rounds: 100 }),
    ),
  ]);
});

async function pageNearTheEnd(stack) {
  const [key] = await stack.sql(
    'SELECT created_at AS "createdAt", id FROM locations.summaries ORDER BY 1, 2 OFFSET 100 LIMIT 1',
  );
  const cursor = Buffer.from(JSON.stringify(key)).toString('base64url');
  return [`/api/locations?limit=50&cursor=${cursor}`];
}

test('search', async () => {
  // The first spots are the same in both sets.
  const first = await large.sql('SELECT name, city FROM locations.spots ORDER BY id LIMIT 200');
  const names = first.slice(0, 20).map(({ name }) => name);
  for (const [index, path] of searches(names).entries()) {
    const [best] = (await atMillion.read(path)).json();
    expect(fold(best.name)).toBe(fold(names[index]));
  }
  const rare = first.map(({ city }) => city).filter((city) => /^[a-z]{6,}$/i.test(city));

  const rows = [];
  for (const [kind, words, ratio, rounds] of [
    ['rare words', rare.slice(0, 20), 1, ROUNDS],
    ['mid-frequency words', ['kingfisher', 'juniper', 'smuggler', 'windmill', 'alberta'], 1, 5],
    ['common words', ['lake', 'beach', 'gravel'], 1 / 20, FEW_ROUNDS],
  ]) {
    const work = `Search at 1M for ${kind}, against a similarity sort`;
    rows.push(atMost(ratio, await against(plain, work, searches(words), { rounds })));
  }
  const floor = 'The way there and back: the newest 20, against the same server';
  rows.push(await against(plain, floor, ['/api/locations?limit=20'], { rounds: 100 }));
  const exact = 'Search for an exact name, 1M against 100,000';
  const worst = 'A world tile of the spots that match a common word, 1M against 100,000';
  rows.push(await against(atTenth, worst, ['/api/map/2/2/1?q=lake'], { rounds: FEW_ROUNDS }));
  printTargets([...rows, atMost(3, await against(atTenth, exact, searches(names), { rounds: 7 }))]);
});

test('seeding', async () => {
  const stack = await OwnStack.start();
  running.push(stack);
  const took = await millisecondsOf(async () => {
    expect(await coldspot(stack.dataDir, ['seed', '--spots', '100000'])).toMatchObject({ code: 0 });
  });
  const work = 'seed --spots 100000, against a minute';
  printTargets([atMost(1, { work, ours: took / 1000, baseline: 60, unit: 's' })]);
});
