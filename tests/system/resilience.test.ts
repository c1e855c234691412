import { randomUUID } from 'node:crypto';
import {
  accounts,
  audit,
  auth,
  imports,
  inbox,
  messages,
  passwordResets,
  reports,
  search,
  site,
  spots,
} from '@coldspot/contracts';
import { Bus, eventSubject } from '@coldspot/platform';
import {
  approvedSpot,
  Client,
  clubFile,
  eventually,
  importReaches,
  makePhoto,
  OwnStack,
  previewFile,
  shareSpot,
  spotInput,
  uniqueWord,
} from '@coldspot/testing';
import { Client as Postgres } from 'pg';

let stack;
beforeAll(async () => {
  stack = await OwnStack.start();
});
afterAll(() => stack.stop());

/** A frozen process is down for as long as the test likes; a killed one is restarted at once. */
async function whileDown(name, act) {
  stack.signal(name, 'SIGSTOP');
  try {
    return await act();
  } finally {
    await stack.crash(name);
  }
}

async function publish(name, id, payload) {
  const bus = await Bus.connect(stack.state.natsUrl, 'test');
  const message = { id, name, payload, occurredAt: new Date().toISOString() };
  await bus.connection.jetstream().publish(eventSubject(name), JSON.stringify(message));
  await bus.close();
}

it('sends mail that was asked for while notifications was down, once it returns', async () => {
  const { email } = await whileDown('notifications', async () => {
    const { user } = await stack.user();
    await stack.visitor().call(passwordResets.request, { email: user.email });
    const { body } = await stack.visitor().request(site.health).expect(503);
    expect(body).toMatchObject({ code: 'degraded', message: 'Not ready: notifications' });
    expect(await stack.mailbox.allTo(user.email)).toEqual([]);
    return user;
  });
  await stack.mailbox.waitFor(email, /Welcome/);
  await stack.mailbox.waitFor(email, /Reset/);
  expect(await stack.mailbox.allTo(email)).toHaveLength(2);
});

it('sends mail that the mail server was not there for, once it returns', async () => {
  const { email } = await whileDown('mail', async () => {
    const { user } = await stack.user();
    await eventually(async () => {
      const tried = 'SELECT state FROM notifications.mails WHERE user_id = $1 AND attempts > 0';
      expect(await stack.sql(tried, [user.id])).toEqual([{ state: 'waiting' }]);
    });
    return user;
  });
  await stack.mailbox.waitFor(email, /Welcome/);
});

it.each(['notifications', 'mail'])(
  'tells once of an approval made while %s was down',
  async (name) => {
    const [member, admin] = [await stack.member(), await stack.admin()];
    await stack.mailbox.waitFor(member.user.email, /Welcome/);
    await whileDown(name, () => approvedSpot(member, admin));
    await stack.mailbox.waitFor(member.user.email, /approved/);
    await stack.settled();
    expect(await member.call(inbox.list)).toHaveLength(1);
    expect(await stack.mailbox.allTo(member.user.email)).toHaveLength(2);
  },
);

it('applies an event once however often it arrives, and parks one that keeps failing', async () => {
  const { user } = await stack.user();
  const [repeated, broken] = [randomUUID(), randomUUID()];
  await publish('identity.passwordResetRequested', broken, { userId: 'not an id' });
  await publish('identity.passwordResetRequested', repeated, { userId: user.id });
  await publish('identity.passwordResetRequested', repeated, { userId: user.id });
  await stack.settled();

  const resets = "SELECT 1 FROM notifications.mails WHERE user_id = $1 AND kind = 'passwordReset'";
  expect(await stack.sql(resets, [user.id])).toHaveLength(1);
  expect(await stack.sql('SELECT id, error FROM notifications.parked_events')).toEqual([
    { id: broken, error: expect.stringContaining('uuid') },
  ]);
});

it('answers 503 for a service that hangs, and serves the rest', async () => {
  const client = await stack.user();
  await whileDown('locations', async () => {
    const { body } = await client.request(search.list).expect(503);
    expect(body.code).toBe('unavailable');
    await client.request(accounts.current).expect(200);
  });
  await client.request(search.list).expect(200);
});

it('lets staff work while moderation is down, and then logs what they did at its own time', async () => {
  const [admin, member] = [await stack.admin(), await stack.member()];
  const [spot, doneBy] = await whileDown('moderation', async () => [
    await approvedSpot(member, admin),
    new Date().toISOString(),
  ]);
  await stack.settled();
  const entries = await admin.call(audit.list, { q: member.user.id });
  expect(entries).toMatchObject([{ action: 'location.approved', itemId: String(spot.id) }]);
  expect(entries[0].createdAt <= doneBy).toBe(true);
});

it('takes a report while the item’s service hangs, and gets its snapshot later', async () => {
  const [admin, author] = [await stack.admin(), await stack.user()];
  const { id, message } = await author.call(messages.sendGlobal, { message: uniqueWord() });
  const item = { reportedItemType: 'message', reportedItemId: String(id) };
  await whileDown('chat', async () => {
    await admin.call(reports.file, { ...item, category: 'spam', description: 'An advertisement.' });
    expect(await admin.call(reports.list, item)).toMatchObject([{ snapshotState: 'due' }]);
  });
  await eventually(async () => {
    expect(await admin.call(reports.list, item)).toMatchObject([{ snapshot: { text: message } }]);
  });
});

it('never carries out a write after answering that it failed', async () => {
  const member = await stack.member();
  const { id } = await shareSpot(member);
  stack.signal('locations', 'SIGSTOP');
  try {
    await member.request(spots.remove, { id }).expect(503);
  } finally {
    stack.signal('locations', 'SIGCONT');
  }
  // This takes the same row's lock, after the deletion would have.
  await eventually(() => member.call(search.list));
  expect(await member.call(spots.update, { id, name: 'Still here' })).toMatchObject({ id });
});

it('goes on listing spots while more writes than it has connections wait for media', async () => {
  const member = await stack.member();
  const photos = [await member.upload(await makePhoto())];
  await whileDown('media', async () => {
    let answered = 0;
    const writes = Array.from({ length: 15 }, () =>
      member
        .request(spots.create, spotInput({ photos }))
        .expect(503)
        .then(() => answered++),
    );
    await eventually(async () => {
      const waiting = await stack.sql(
        "SELECT FROM pg_stat_activity WHERE usename = 'coldspot_locations' AND xact_start IS NOT NULL",
      );
      expect(waiting.length).toBeGreaterThanOrEqual(6);
    });
    await member.request(search.list).expect(200);
    expect(answered).toBe(0);
    await Promise.all(writes);
  });
  expect(await member.call(spots.mine)).toEqual([]);
});

it('takes every change to a spot but a new file while media hangs', async () => {
  const [member, admin] = await Promise.all([stack.member(), stack.admin()]);
  const [old, fresh] = [
    await member.upload(await makePhoto()),
    await member.upload(await makePhoto()),
  ];
  const { id } = await approvedSpot(member, admin, { photos: [old] });
  stack.signal('media', 'SIGSTOP');
  try {
    await shareSpot(member);
    await member.call(spots.update, { id, name: 'Renamed', photos: [old] });
    await member.request(spots.update, { id, name: 'Lost', photos: [old, fresh] }).expect(503);
    // This waits for the row's lock, so the refused edit has ended by then.
    expect(await member.call(spots.update, { id, comment: 'Later' })).toMatchObject({
      name: 'Renamed',
      photos: [old],
    });
  } finally {
    stack.signal('media', 'SIGCONT');
  }
});

it('goes on with an import after its service is killed, and creates each spot once', async () => {
  const member = await stack.member();
  const { id } = await previewFile(member, clubFile(2000).file);
  await member.call(imports.commit, { id });
  await eventually(async () =>
    expect((await member.call(imports.get, { id })).done).toBeGreaterThan(0),
  );
  await whileDown('locations', async () =>
    expect(await stack.sql('SELECT state FROM locations.imports')).toEqual([
      { state: 'committing' },
    ]),
  );
  await importReaches(member, id, 'submitted');
  expect(
    await stack.sql(
      'SELECT count(*)::int, count(DISTINCT name)::int AS names FROM locations.spots WHERE submitted_by = $1',
      [member.user.id],
    ),
  ).toEqual([{ count: 2000, names: 2000 }]);
});

it('finishes a call that is running when its service is told to stop', async () => {
  const client = await stack.user();
  const blocker = new Postgres(stack.state.databaseUrl);
  await blocker.connect();
  await blocker.query('BEGIN');
  await blocker.query('SELECT FROM identity.users WHERE id = $1 FOR UPDATE', [client.user.id]);
  const joining = client.call(accounts.join);
  await eventually(async () => {
    const waiting = await stack.sql("SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'");
    expect(waiting).toHaveLength(1);
  });

  const { port } = stack.state.processes.find(({ name }) => name === 'identity');
  stack.signal('identity', 'SIGTERM');
  await eventually(async () =>
    expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(503),
  );
  await blocker.end();
  expect(await joining).toMatchObject({ isCommunityMember: true });
  await eventually(() => stack.visitor().call(site.health));
});

it('signs people in and out without Redis', async () => {
  const client = await stack.user();
  await client.call(accounts.current);
  await whileDown('redis', async () => {
    await stack.signIn(client.user.email, client.password);
    await client.call(auth.signOut);
    await client.request(accounts.current).expect(401);
  });
});

it.each(['nats', 'postgres'])('recovers by itself after %s is killed', async (name) => {
  await stack.crash(name);
  const { user } = await eventually(() => stack.user());
  await stack.mailbox.waitFor(user.email, /Welcome/);
});

it('keeps accounts, sessions, spots and photos across a restart', async () => {
  const [member, admin, name] = [await stack.member(), await stack.admin(), uniqueWord()];
  const photos = [await member.upload(await makePhoto())];
  const spot = await approvedSpot(member, admin, { name, photos });
  const served = await member.http('GET', photos[0]).expect(200);

  await stack.restart();

  const returning = new Client(stack.url, member.cookie);
  expect(await returning.call(spots.get, { id: spot.id })).toMatchObject({ name, photos });
  expect(await returning.call(search.list, { q: name })).toHaveLength(1);
  expect((await returning.http('GET', photos[0]).expect(200)).body).toEqual(served.body);
  await stack.signIn(member.user.email, member.password);
});
