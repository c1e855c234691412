import { accounts, auth, blocks, messages, sanctions, staffUsers } from '@coldspot/contracts';
import { approvedSpot, eventually, shareSpot, sharedStack, Socket } from '@coldspot/testing';

const stack = sharedStack();
const sockets = [];
let member, admin, locationId;

async function open(client, headers) {
  const socket = await Socket.open(client, headers);
  sockets.push(socket);
  return socket;
}

const enter = async (client) => (await open(client)).subscribe(locationId);
const say = (client, message) => client.call(messages.sendAtLocation, { locationId, message });
const heard = (socket) => socket.all('location_message').map(({ message }) => message);

beforeAll(async () => {
  [member, admin] = [await stack.member(), await stack.admin()];
});
beforeEach(async () => {
  locationId = (await approvedSpot(member, admin)).id;
});
afterEach(() => Promise.all(sockets.splice(0).map((socket) => socket.close())));

describe('opening a socket', () => {
  it('needs a session and the right Origin', async () => {
    await expect(open(stack.visitor())).rejects.toMatchObject({ status: 401 });
    await expect(open(member, { origin: 'https://elsewhere.example' })).rejects.toMatchObject({
      status: 403,
      code: 'foreign_origin',
    });
    await (await open(member, { origin: stack.url })).waitFor('recent_messages');
  });

  it('stops at ten for one account, until one closes', async () => {
    const [client] = stack.atEachGateway(await stack.user());
    const attempts = await Promise.allSettled(Array.from({ length: 12 }, () => open(client)));
    const refused = attempts.filter(({ status }) => status === 'rejected');
    expect(refused.map(({ reason }) => reason.code)).toEqual(Array(2).fill('too_many_sockets'));
    await sockets[0].close();
    await eventually(() => open(client));
  });
});

describe('live messages', () => {
  it('follow the 50 latest in global chat with no gap and no double, while others write', async () => {
    const writer = await stack.user();
    const write = () => writer.call(messages.sendGlobal, { message: 'Hello' });
    for (let count = 0; count < 50; count++) await write();
    const writing = Promise.all(Array.from({ length: 30 }, write));
    const socket = await open(member);
    await Promise.all([writing, socket.waitFor('recent_messages')]);
    const last = await write();
    await socket.waitFor('new_message', ({ id }) => id === last.id);

    expect(socket.frames[0].type).toBe('recent_messages');
    const recent = socket.frames[0].data.toReversed();
    expect(recent).toHaveLength(50);
    const own = (list) =>
      list.filter(({ userId }) => userId === writer.user.id).map(({ id }) => id);
    const stored = await member.call(messages.global, { after: recent[0].id - 1, limit: 200 });
    expect(own([...recent, ...socket.all('new_message')])).toEqual(own(stored));
  });

  it("reach a location's readers on every gateway, and nobody else", async () => {
    const readers = await Promise.all(stack.atEachGateway(member).map(enter));
    const [outsider, leaver] = [await open(admin), await enter(admin)];
    leaver.send('unsubscribe', { locationId });
    leaver.send('ping');
    await leaver.waitFor('pong');

    const sent = await say(admin, 'Ice at the edge');
    await admin.call(messages.remove, { id: sent.id });
    for (const reader of readers) {
      expect(await reader.waitFor('location_message')).toEqual(sent);
      await reader.waitFor(
        'message_removed',
        (data) => data.id === sent.id && data.locationId === locationId,
      );
    }
    expect([...heard(outsider), ...heard(leaver)]).toEqual([]);
  });

  it('arrive in order even when a broadcast is lost', async () => {
    const reader = await enter(member);
    // What a chat replica leaves behind if it dies between its commit and its broadcast.
    const storeSilently = (text) =>
      stack.sql(
        `WITH room AS (UPDATE chat.rooms SET version = version + 1 WHERE id = $1 RETURNING version)
         INSERT INTO chat.messages (room, version, user_id, message, photos, videos, "timestamp")
         SELECT $1, version, $2, $3, '{}', '{}', now() FROM room`,
        [locationId, admin.user.id, text],
      );
    await say(admin, '1');
    await storeSilently('2');
    await say(admin, '3');
    await storeSilently('4');
    await eventually(() => expect(heard(reader)).toEqual(['1', '2', '3', '4']));
  });

  it("are refused for somebody else's pending location", async () => {
    const { id } = await shareSpot(member);
    const socket = await open(await stack.user());
    socket.send('subscribe', { locationId: id });
    expect(await socket.waitFor('error')).toMatchObject({
      code: 'location_not_found',
      locationId: id,
    });

    const own = await (await open(member)).subscribe(id);
    await member.call(messages.sendAtLocation, { locationId: id, message: 'Private' });
    await own.waitFor('location_message');
    expect(heard(socket)).toEqual([]);
  });
});

it.each([
  ['suspended', sanctions.suspend, { reason: 'Under review' }],
  ['demoted', staffUsers.setRoles, { isModerator: false }],
])("puts a moderator who is %s out of a pending location's chat alone", async (_, call, input) => {
  const moderator = await stack.member();
  const userId = moderator.user.id;
  await admin.call(staffUsers.setRoles, { userId, isModerator: true });
  const { id } = await shareSpot(member);
  const socket = await (await enter(moderator)).subscribe(id);

  await admin.call(call, { userId, ...input });
  await socket.waitFor('error', (data) => data.locationId === id);
  await member.call(messages.sendAtLocation, { locationId: id, message: 'Private' });
  await say(member, 'Public');
  await eventually(() => expect(heard(socket)).toEqual(['Public']));
});

it('greets people who arrive together each by their own blocks', async () => {
  const [blocker, pest] = [await stack.user(), await stack.user()];
  await blocker.call(blocks.add, { userId: pest.user.id });
  await pest.call(messages.sendGlobal, { message: 'Hello' });
  const seesPest = async (client) => {
    const recent = await (await open(stack.atEachGateway(client)[0])).waitFor('recent_messages');
    return recent.some(({ userId }) => userId === pest.user.id);
  };
  const seen = await Promise.all([blocker, member, blocker, admin].map(seesPest));
  expect(seen).toEqual([false, true, false, true]);
});

it('hides a blocked person from the blocker alone, in history and live, until unblocked', async () => {
  const [blocker, pest] = [await stack.user(), await stack.user()];
  const [own, others] = [await enter(blocker), await enter(member)];
  const history = async () =>
    (await blocker.call(messages.atLocation, { locationId })).map(({ message }) => message);
  await say(pest, 'Before');
  await own.waitFor('location_message');

  await blocker.call(blocks.add, { userId: pest.user.id });
  expect(await history()).toEqual([]);
  await own.waitFor('account_changed');
  await say(pest, 'During');
  await say(member, 'Friend');
  await eventually(() => expect(heard(others)).toEqual(['Before', 'During', 'Friend']));
  await eventually(() => expect(heard(own)).toEqual(['Before', 'Friend']));

  await blocker.call(blocks.remove, { userId: pest.user.id });
  expect(await history()).toEqual(['Before', 'During', 'Friend']);
});

it('counts accounts in a room across gateways, each once', async () => {
  const countAt = (socket, count) =>
    eventually(() => {
      const counts = socket.all('presence').filter((data) => data.locationId === locationId);
      expect(counts.at(-1)).toEqual({ locationId, count });
    });
  const [here, there] = await Promise.all(stack.atEachGateway(member).map(enter));
  const other = await enter(stack.atEachGateway(admin)[1]);
  await countAt(here, 2);
  await there.close();
  await other.close();
  await countAt(here, 1);
});

describe('sessions', () => {
  it("close that session's sockets on signing out, on every gateway, and no other's", async () => {
    const phone = await stack.user();
    const laptop = await open(await stack.signIn(phone.user.email, phone.password));
    const tabs = await Promise.all(stack.atEachGateway(phone).map((client) => open(client)));
    await phone.call(auth.signOut);
    expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual([4401, 4401]);
    laptop.send('ping');
    await laptop.waitFor('pong');
  });

  it('tell other tabs when the account changes', async () => {
    const user = await stack.user();
    const socket = await open(user);
    await user.call(accounts.join);
    expect(await socket.waitFor('account_changed')).toBeNull();
  });
});

describe('a client that misbehaves', () => {
  it.each([
    ['{', 'malformed_frame'],
    ['null', 'malformed_frame'],
    ['{"type":"dance"}', 'malformed_frame'],
    [Buffer.from([0xff, 0]), 'malformed_frame'],
    ['{"type":"subscribe"}', 'invalid_input'],
    ['{"type":"subscribe","data":{"locationId":"1"}}', 'invalid_input'],
    ['{"type":"subscribe","data":{"locationId":0}}', 'invalid_input'],
  ])('is told what is wrong with %j, and stays connected', async (frame, code) => {
    const socket = await enter(member);
    socket.raw.send(frame);
    expect(await socket.waitFor('error')).toMatchObject({ code });
    await say(admin, 'Still here');
    await socket.waitFor('location_message');
  });

  it('is closed for an oversized frame or a flood, and disturbs nobody', async () => {
    const [large, flooding, bystander] = [
      await enter(member),
      await enter(member),
      await enter(member),
    ];
    large.raw.send('x'.repeat(4097));
    for (let count = 0; count < 60; count++) flooding.send('ping');
    expect([await large.closed, await flooding.closed]).toEqual([1009, 4429]);
    await say(admin, 'Still here');
    await bystander.waitFor('location_message');
  });

  it('is held to twenty location rooms', async () => {
    const socket = await enter(member);
    for (let count = 1; count < 20; count++) await socket.subscribe((await shareSpot(member)).id);
    socket.send('subscribe', { locationId: (await shareSpot(member)).id });
    expect(await socket.waitFor('error')).toMatchObject({ code: 'too_many_rooms' });
  });
});
