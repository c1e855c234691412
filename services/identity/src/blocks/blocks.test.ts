import { randomUUID } from 'node:crypto';
import { BLOCK_LIMIT, blocks, profiles } from '@coldspot/contracts';
import { everyPage, sharedStack } from '@coldspot/testing';

const stack = sharedStack();

it('blocks and unblocks from the next request on, in one direction only', async () => {
  const [client, other] = [await stack.user(), await stack.user()];
  const userId = other.user.id;
  const isBlocked = async (reader, username) =>
    (await reader.call(profiles.get, { username })).isBlocked;
  expect(await isBlocked(client, userId)).toBe(false);

  await client.request(blocks.add, { userId }).expect(204);
  await client.request(blocks.add, { userId }).expect(204);
  expect(await isBlocked(client, userId)).toBe(true);
  expect(await isBlocked(other, client.user.id)).toBe(false);
  expect(await client.call(blocks.list)).toMatchObject([
    { id: userId, displayName: other.user.username },
  ]);

  await client.request(blocks.remove, { userId }).expect(204);
  expect(await isBlocked(client, userId)).toBe(false);
});

it('refuses to block oneself, or nobody', async () => {
  const client = await stack.user();
  await client.request(blocks.add, { userId: client.user.id }).expect(400);
  await client.request(blocks.add, { userId: randomUUID() }).expect(404);
});

it('stops at the limit, also when two blocks race for the last place', async () => {
  const [client, ...others] = await Promise.all([stack.user(), stack.user(), stack.user()]);
  await stack.sql(
    `WITH crowd AS (
       INSERT INTO identity.users (email, password_hash, username)
       SELECT gen_random_uuid() || '@example.com', '', left(md5(random()::text), 20)
       FROM generate_series(1, $2) RETURNING id)
     INSERT INTO identity.blocks (blocker_id, blocked_id) SELECT $1, id FROM crowd`,
    [client.user.id, BLOCK_LIMIT - 1],
  );
  const replies = await Promise.all(
    others.map(({ user }) => client.request(blocks.add, { userId: user.id })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);

  const listed = (await everyPage(client, blocks.list, {})).map(({ id }) => id);
  expect([listed.length, new Set(listed).size]).toEqual([BLOCK_LIMIT, BLOCK_LIMIT]);
});
