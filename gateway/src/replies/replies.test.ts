import { setTimeout as sleep } from 'node:timers/promises';
import { ACCOUNT_HEADER, accounts, approval, auth, map, search, spots } from '@coldspot/contracts';
import { hashToken } from '@coldspot/platform';
import {
  approvedSpot,
  eventually,
  nextPageOf,
  remotePoint,
  scrape,
  sharedStack,
  shareSpot,
  tileAt,
  uniqueWord,
} from '@coldspot/testing';
import { Redis } from 'ioredis';

const stack = sharedStack();
const visitor = stack.visitor();
let member, admin;

beforeAll(async () => {
  [member, admin] = await Promise.all([stack.member(), stack.admin()]);
});

/** Asks each gateway several times over, so that the later replies come from its cache. */
async function namesAtEachGateway(client, q) {
  const names = [];
  for (const gateway of stack.atEachGateway(client)) {
    for (let time = 0; time < 3; time++) {
      names.push((await gateway.call(search.list, { q })).map(({ name }) => name).join());
    }
  }
  return [...new Set(names)];
}

const rename = (id, name) =>
  stack.sql('UPDATE locations.spots SET name = $2 WHERE id = $1', [id, name]);

it('repeats a reply whole, with its link, compressed only for a client that takes it', async () => {
  const q = uniqueWord();
  const details = { name: q, comment: 'Cold and clear. '.repeat(100) };
  await approvedSpot(member, admin, details);
  const { id } = await approvedSpot(member, admin, details);
  const [gateway] = stack.atEachGateway(member);
  const ask = () => gateway.request(search.list, { q, limit: 1 });
  // Only a kept reply misses a change made by hand. Another test's write may drop it at any time.
  const [first, again] = await eventually(async () => {
    const before = await ask();
    await rename(id, uniqueWord());
    const after = await ask();
    expect(after.body).toEqual(before.body);
    return [before, after];
  });
  expect(nextPageOf(again)).toMatch(/^\/api\/locations\?.*cursor=/);
  expect(again.get('X-Request-Id')).not.toBe(first.get('X-Request-Id'));
  expect(again.headers).toMatchObject({
    'cache-control': 'no-store',
    'content-encoding': 'gzip',
    'x-content-type-options': 'nosniff',
  });
  expect(await scrape(stack, 'gateway')).toMatch(/coldspot_reply_cache_total\{.*result="hit"/);

  const plain = await ask().set('Accept-Encoding', 'identity');
  expect(plain.get('Content-Encoding')).toBeUndefined();
  expect(plain.body).toMatchObject([{ id, comment: details.comment.trim() }]);
});

it('never gives one audience the reply of another, however they interleave', async () => {
  const q = uniqueWord();
  const point = { latitude: -50.123456, longitude: remotePoint().longitude };
  await approvedSpot(member, admin, { name: q, ...point });
  // Staff and the submitter may see these two more closely, but not in a list that others share.
  await approvedSpot(member, admin, { name: `${q} hidden`, ...point, approximate: true });
  await shareSpot(member, { name: `${q} pending`, ...point });

  const people = [admin, visitor, member, visitor, await stack.user()];
  const asks = people.flatMap((person) => stack.atEachGateway(person));
  await Promise.all(
    [...asks, ...asks, ...asks].map(async (client) => {
      const exact = client.cookie ? point.latitude : -50.12;
      for (let time = 0; time < 3; time++) {
        const list = await client.call(search.list, { q });
        expect(list.map(({ latitude }) => latitude)).toEqual([exact, -50.12]);
        expect('submittedBy' in list[0]).toBe(client.cookie !== '');
        const markers = await client.call(map.tile, { ...tileAt(point, 18), q });
        expect(markers.map(({ latitude }) => latitude)).toEqual(client.cookie ? [exact] : []);
      }
    }),
  );
});

it('treats whoever has signed out as a visitor on the next request, on every replica', async () => {
  const [q, leaver] = [uniqueWord(), await stack.user()];
  await approvedSpot(member, admin, { name: q });
  await namesAtEachGateway(leaver, q);
  for (const gateway of stack.atEachGateway(leaver)) {
    await gateway.request(search.list, { q }).set(ACCOUNT_HEADER, member.user.id).expect(401);
  }
  await leaver.call(auth.signOut);
  for (const gateway of stack.atEachGateway(leaver)) {
    expect((await gateway.call(search.list, { q }))[0]).not.toHaveProperty('submittedBy');
  }
});

it('takes no notice of a cached session that reached Redis after its time', async () => {
  const leaver = await stack.user();
  const token = /coldspot_session=([^;]+)/.exec(leaver.cookie)[1];
  const key = `session:${hashToken(token)}`;
  const redis = new Redis(stack.state.redisUrl);
  try {
    const entry = await eventually(async () => {
      await leaver.call(accounts.current);
      return { caller: JSON.parse(await redis.get(key)).caller, expiresAt: Date.now() };
    });
    await leaver.call(auth.signOut);
    await redis
      .multi()
      .del(`stale:${leaver.user.id}`)
      .set(key, JSON.stringify(entry), 'EX', 60)
      .exec();
  } finally {
    redis.disconnect();
  }
  await leaver.request(accounts.current).expect(401);
});

it('shows a write on the next request, on every replica', async () => {
  const q = uniqueWord();
  const { id } = await shareSpot(member, { name: q });
  expect(await namesAtEachGateway(visitor, q)).toEqual(['']);
  await admin.call(approval.approve, { id });
  expect(await namesAtEachGateway(visitor, q)).toEqual([q]);
  await member.call(spots.update, { id, name: `${q} Bay` });
  expect(await namesAtEachGateway(visitor, q)).toEqual([`${q} Bay`]);
  await member.call(spots.remove, { id });
  expect(await namesAtEachGateway(visitor, q)).toEqual(['']);
});

it('shows a change that no gateway was told of within two seconds, or at once on request', async () => {
  const q = uniqueWord();
  const { id } = await approvedSpot(member, admin, { name: q });
  await namesAtEachGateway(visitor, q);
  await rename(id, 'First');
  const fresh = await visitor.request(search.list, { q }).set('Cache-Control', 'no-cache');
  expect(fresh.body).toMatchObject([{ name: 'First' }]);

  await rename(id, 'Second');
  // Being asked for must not keep a reply alive.
  for (const until = Date.now() + 2000; Date.now() < until; await sleep(200)) {
    await namesAtEachGateway(visitor, q);
  }
  expect(await namesAtEachGateway(visitor, q)).toEqual(['Second']);
});
