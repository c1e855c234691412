import { randomInt } from 'node:crypto';
import { approval, map, MAX_ZOOM, parseBox, type Point, search, spots } from '@coldspot/contracts';
import {
  approvedSpot,
  makePhoto,
  remotePoint,
  shareSpot,
  sharedStack,
  type SignedInClient,
  tileAt,
  uniqueWord,
} from '@coldspot/testing';
import { LAST_COUNTED_ZOOM } from './cell-counts';

const stack = sharedStack();
const visitor = stack.visitor();
const zooms = Array.from({ length: MAX_ZOOM + 1 }, (_, zoom) => zoom);
let member: SignedInClient, admin: SignedInClient;

beforeAll(async () => {
  [member, admin] = await Promise.all([stack.member(), stack.admin()]);
});

it('shows a lone spot at its public point, whether the tile is counted on write or on request', async () => {
  const photos = [await member.upload(await makePhoto(64, 48))];
  const { id, name, latitude, longitude } = await approvedSpot(member, admin, { photos });
  const coarse = { latitude: Number(latitude.toFixed(2)), longitude: Number(longitude.toFixed(2)) };
  for (const [client, point] of [
    [member, { latitude, longitude }],
    [visitor, coarse],
  ] as const) {
    for (const z of [LAST_COUNTED_ZOOM, LAST_COUNTED_ZOOM + 1, MAX_ZOOM]) {
      expect(await client.call(map.tile, tileAt(point, z))).toContainEqual({
        ...point,
        count: 1,
        id,
        name,
        hasMedia: true,
        approximate: false,
      });
    }
  }
});

it.each([
  ['anywhere', remotePoint()],
  ['on the edges of cells', { latitude: 0, longitude: -135 }],
  ['at the north pole, on the date line', { latitude: 90, longitude: 180 }],
  ['at the south pole, on the date line', { latitude: -90, longitude: -180 }],
])('lets both of two spots at one point be opened from their cluster: %s', async (_, point) => {
  const q = uniqueWord();
  const twins = [
    await approvedSpot(member, admin, { ...point, name: q }),
    await approvedSpot(member, admin, { ...point, name: q }),
  ];
  for (const z of zooms) {
    const [cluster, ...rest] = await member.call(map.tile, { ...tileAt(point, z), q });
    expect([cluster, rest]).toEqual([{ ...point, count: 2, bbox: expect.any(String) }, []]);
    expect(await member.call(map.tile, tileAt(point, z))).toContainEqual(
      expect.objectContaining({ bbox: cluster?.bbox }),
    );
    const listed = await member.call(search.list, { bbox: cluster?.bbox, q });
    expect(listed.map(({ id }) => id).reverse()).toEqual(twins.map(({ id }) => id));
  }
});

it('splits a tile into 4 × 4 cells at most', async () => {
  const q = uniqueWord();
  const points = Array.from({ length: 25 }, (_, i) => ({
    latitude: -2 - 4.5 * (i % 5),
    longitude: -133 + 4.5 * Math.floor(i / 5),
  }));
  await Promise.all(points.map((point) => approvedSpot(member, admin, { ...point, name: q })));
  const tile = { z: 4, x: 2, y: 8 };
  expect(await visitor.call(map.tile, tile)).toHaveLength(16);
  const markers = await visitor.call(map.tile, { ...tile, q });
  expect(markers.reduce((sum, { count }) => sum + count, 0)).toBe(25);
});

it.each(['0/1/0', '3/0/8', '19/0/0', '2/-1/0', '2/1.5/0', 'a/b/c'])(
  'refuses the tile %s',
  async (path) => {
    const { body } = await visitor.http('GET', `/api/map/${path}`).expect(400);
    expect(body.fields).toBeDefined();
  },
);

it('sums the map up in a box that holds its spots, and is coarse for visitors', async () => {
  const { latitude, longitude } = await approvedSpot(member, admin);
  const { count, bbox } = await member.call(map.summary);
  const { west, south, east, north } = parseBox(bbox ?? '')!;
  expect(count).toBeGreaterThan(0);
  expect(latitude >= south && latitude <= north).toBe(true);
  expect(
    west <= east ? longitude >= west && longitude <= east : longitude >= west || longitude <= east,
  ).toBe(true);
  expect((await visitor.call(map.summary)).bbox).toMatch(/^(-?\d+(\.\d\d?)?(,|$)){4}$/);
});

it('keeps counts equal to a plain count through concurrent approvals, moves and deletions', async () => {
  const q = uniqueWord();
  const [south, west] = [20 + randomInt(15), -55 + randomInt(20)];
  const places = [0, 1, 2, 3].map((i) => ({
    latitude: south + 0.0041 + i * i * 0.03,
    longitude: west - 0.0052 - i * 0.4,
  }));
  const place = (i: number): Point => places[i % places.length]!;
  const shared = await Promise.all(
    Array.from({ length: 24 }, (_, i) => shareSpot(member, { ...place(i), name: q })),
  );
  await Promise.all(
    shared.map(async ({ id }, i) => {
      await Promise.all([
        admin.call(approval.approve, { id }),
        member.call(spots.move, { id, ...place(i + 1) }),
      ]);
      await Promise.all([
        member.call(spots.move, { id, ...place(i * 3) }),
        admin.call(approval.update, { id, approximate: i % 2 === 0, waterType: 'lake' }),
      ]);
      if (i % 3 === 0 || i % 4 === 1) await member.call(spots.remove, { id });
    }),
  );
  const markers = await visitor.call(map.tile, { z: 0, x: 0, y: 0, q });
  expect(markers).toMatchObject([{ count: 12 }]);

  // One statement, so one snapshot, whatever other tests are writing.
  const differences = await stack.sql(`
    WITH plain AS (
      SELECT audience, zoom, finest >> (2 * (${MAX_ZOOM} - zoom)) AS cell, counted.traits,
        count(*), sum(id) AS id_sum
      FROM locations.summaries, generate_series(0, ${LAST_COUNTED_ZOOM}) zoom,
        LATERAL (VALUES ('signed-in', cell), ('visitors', coarse_cell)) seen (audience, finest),
        LATERAL (SELECT 0 UNION SELECT summaries.traits) counted (traits)
      GROUP BY 1, 2, 3, 4
    )
    SELECT * FROM plain FULL JOIN locations.map_cells kept USING (audience, zoom, cell, traits)
    WHERE (plain.count, plain.id_sum) IS DISTINCT FROM (kept.count, kept.id_sum)`);
  expect(differences).toEqual([]);

  const tile = tileAt(place(2), 8);
  const [counted] = await member.call(map.tile, tile);
  const [plain] = await member.call(map.tile, { ...tile, q });
  expect(counted?.latitude).toBeCloseTo(plain?.latitude ?? NaN, 5);
  expect(counted?.longitude).toBeCloseTo(plain?.longitude ?? NaN, 5);
});
