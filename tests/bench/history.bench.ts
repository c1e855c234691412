import { GLOBAL_ROOM, messages, PAGE_SIZE } from '@coldspot/contracts';
import { approvedSpot, OwnStack } from '@coldspot/testing';
import { median, millisecondsOf } from './figures';
import { manyAccounts } from './support/accounts';
import { atMost, printTargets } from './support/targets';

const SIZES = [1_000_000, 100_000];
const WRITERS = 997;
const OTHER_ROOMS = 200;
const ROUNDS = 5;
const READS = 25;

let stack;
beforeAll(async () => {
  stack = await OwnStack.start();
});
afterAll(() => stack.stop());

/** Half of the messages are in global chat, the rest in turn in other rooms. One in 49 is removed. */
async function makeHistory(size, writers, firstRoom) {
  const table = `chat.messages_${size}`;
  await stack.sql(`CREATE TABLE ${table} (LIKE chat.messages INCLUDING ALL)`);
  await stack.sql(
    `INSERT INTO ${table} (id, room, version, removed, user_id, message, photos, videos, "timestamp")
     SELECT n, CASE WHEN n % 2 = 0 THEN ${GLOBAL_ROOM} ELSE $3 + n / 2 % ${OTHER_ROOMS} END, n,
       n % 49 = 0, ($2::uuid[])[1 + n % ${WRITERS}], 'Four degrees at the north bay, swim ' || n, '{}', '{}',
       now() - make_interval(secs => 10 * ($1 - n))
     FROM generate_series(1, $1::integer) n`,
    [size, writers, firstRoom],
  );
  await stack.sql(`GRANT SELECT ON ${table} TO PUBLIC`);
  await stack.sql(`VACUUM ANALYZE ${table}`);
}

/** Puts one history in the service's place for a while, so that the two sizes can take turns. */
async function withHistory(size, work) {
  await stack.sql(`ALTER TABLE chat.messages_${size} RENAME TO messages`);
  await work();
  await stack.sql(`ALTER TABLE chat.messages RENAME TO messages_${size}`);
}

test('chat history at 1M messages, against a tenth', async () => {
  const reader = await stack.member();
  const { id: locationId } = await approvedSpot(reader, await stack.admin());
  const writers = (await manyAccounts(stack, WRITERS)).map(({ id }) => id);
  await Promise.all(SIZES.map((size) => makeHistory(size, writers, locationId)));
  await stack.sql('ALTER TABLE chat.messages RENAME TO messages_0');

  // A deep page is nine tenths of the way back, and never the same one twice.
  const reads = {
    'first page': () => reader.call(messages.global),
    'a deep page': (size, at) => reader.call(messages.global, { before: size / 10 + at * 100 }),
    "a location's first page": () => reader.call(messages.atLocation, { locationId }),
  };
  const works = Object.entries(reads).map(([name, read]) => ({ name, read, times: [[], []] }));

  async function timeReads(size, read, round) {
    const times = [];
    for (let at = round * READS; times.length < READS; at++) {
      let page;
      times.push(await millisecondsOf(async () => (page = await read(size, at))));
      expect(page).toHaveLength(PAGE_SIZE.default);
    }
    return median(times);
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, size] of SIZES.entries()) {
      await withHistory(size, async () => {
        for (const { read, times } of works) times[side].push(await timeReads(size, read, round));
      });
    }
  }
  printTargets(
    works.map(({ name, times }) => {
      const [ours, baseline] = times.map(median);
      return atMost(1.5, { work: `Chat history at 1M: ${name}`, ours, baseline, unit: 'ms' });
    }),
  );
});
