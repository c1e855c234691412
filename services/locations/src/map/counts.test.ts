import { randomInt } from 'node:crypto';
import { approval, map, MAX_ZOOM, type Point, search, spots } from '@coldspot/contracts';
import { coldspot, OwnStack, sharedStack, shareSpot, tileAt, uniqueWord } from '@coldspot/testing';
import { LAST_COUNTED_ZOOM, LAST_ZOOM_BY_TRAITS } from './cell-counts';

/** One statement, so one snapshot, whatever other tests are writing. */
const miscountedCells = (stack) =>
  stack.sql(`
    WITH plain AS (
      SELECT audience, zoom, finest >> (2 * (${MAX_ZOOM} - zoom)) AS cell, counted.traits,
        count(*), sum(id) AS id_sum, sum(floor(north * 1e7 + 0.5)::bigint) AS latitude_sum
      FROM locations.summaries, generate_series(0, ${LAST_COUNTED_ZOOM}) zoom,
        LATERAL (VALUES ('signed-in', cell, latitude), ('visitors', coarse_cell, coarse_latitude))
          seen (audience, finest, north),
        LATERAL (SELECT 0 UNION SELECT summaries.traits WHERE zoom <= ${LAST_ZOOM_BY_TRAITS})
          counted (traits)
      GROUP BY 1, 2, 3, 4
    )
    SELECT * FROM plain FULL JOIN locations.map_cells kept USING (audience, zoom, cell, traits)
    WHERE (plain.count, plain.id_sum, plain.latitude_sum)
      IS DISTINCT FROM (kept.count, kept.id_sum, kept.latitude_sum)`);

it('keeps counts equal to a plain count through concurrent approvals, moves and deletions', async () => {
  const stack = sharedStack();
  const [visitor, member, admin] = [stack.visitor(), await stack.member(), await stack.admin()];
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

  expect(await miscountedCells(stack)).toEqual([]);

  const tile = tileAt(place(2), 8);
  const [counted] = await member.call(map.tile, tile);
  const [plain] = await member.call(map.tile, { ...tile, q });
  expect(counted?.latitude).toBeCloseTo(plain?.latitude ?? NaN, 5);
  expect(counted?.longitude).toBeCloseTo(plain?.longitude ?? NaN, 5);
});

describe('seed --spots', () => {
  let stack;
  beforeAll(async () => {
    stack = await OwnStack.start();
  });
  afterAll(() => stack.stop());

  const seed = (count) => coldspot(stack.dataDir, ['seed', '--spots', count]);
  const indexes = () => stack.sql('SELECT indexdef FROM pg_indexes ORDER BY 1');

  it.each(['0', 'many', '1.5', '5000001'])('refuses %s', async (count) => {
    expect(await seed(count)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--spots: '),
    });
  });

  it('tops a running site up with spots that count, list and change like any other', async () => {
    const [visitor, admin, before] = [stack.visitor(), await stack.admin(), await indexes()];
    expect((await seed('300')).stdout).toBe('Added 300 synthetic spots.\n');
    expect((await seed('500')).stdout).toBe('Added 200 synthetic spots.\n');
    expect(await indexes()).toEqual(before);
    expect(await visitor.call(map.summary)).toMatchObject({ count: 500 });

    const [first, second] = await admin.call(search.list, { waterType: ['lake'], limit: 2 });
    expect(first).toMatchObject({ sample: true, approvalStatus: 'approved', waterType: 'lake' });
    expect((await visitor.call(search.list, { q: first.name }))[0].name).toBe(first.name);
    await admin.call(spots.remove, { id: first.id });
    await admin.call(spots.move, { id: second.id, latitude: 51, longitude: -114 });
    expect(await miscountedCells(stack)).toEqual([]);

    // Filters are counted ahead at one of these zooms, and on request at the other.
    for (const zoom of [LAST_ZOOM_BY_TRAITS, LAST_ZOOM_BY_TRAITS + 1]) {
      const tile = tileAt({ latitude: 51, longitude: -114 }, zoom);
      const ids = async (waterType) =>
        (await admin.call(map.tile, { ...tile, waterType })).map(({ id }) => id);
      expect(await ids(['lake'])).toContain(second.id);
      expect(await ids(['sea'])).not.toContain(second.id);
    }
  });
});
