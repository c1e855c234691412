import { accounts, approval, inbox } from '@coldspot/contracts';
import {
  approvedSpot,
  eventually,
  everyPage,
  sharedStack,
  shareSpot,
  Socket,
} from '@coldspot/testing';

const stack = sharedStack();
let admin;

beforeAll(async () => {
  admin = await stack.admin();
});

/** A new member, who has been told of that many approvals. */
async function told(count) {
  const member = await stack.member();
  for (let each = 0; each < count; each++) await approvedSpot(member, admin);
  await eventually(async () => expect(await member.call(inbox.unread)).toEqual({ count }));
  return member;
}

it("tells its owner's sockets, and nobody else's, of what comes in and what is read", async () => {
  const [member, other] = await Promise.all([stack.member(), stack.user()]);
  const [own, others] = await Promise.all([Socket.open(member), Socket.open(other)]);
  const spot = await approvedSpot(member, admin);
  await own.waitFor('notifications_changed');
  const [entry] = await member.call(inbox.list);
  expect(entry).toMatchObject({
    topic: 'submissions',
    title: expect.stringContaining(spot.name),
    link: `/?location=${spot.id}`,
    readAt: null,
  });

  await member.call(inbox.read, { id: entry.id });
  await eventually(() => expect(own.all('notifications_changed')).toHaveLength(2));
  others.send('ping');
  await others.waitFor('pong');
  expect(others.all('notifications_changed')).toEqual([]);
  await Promise.all([own.close(), others.close()]);
});

it('marks one as read once, and only for its owner', async () => {
  const member = await told(2);
  const [{ id }] = await member.call(inbox.list);
  await admin.request(inbox.read, { id }).expect(404);
  expect(await member.call(inbox.read, { id })).toEqual({ count: 1 });
  const after = await member.call(inbox.list);
  expect(after.map(({ readAt }) => readAt)).toEqual([expect.any(String), null]);
  expect(await member.call(inbox.read, { id })).toEqual({ count: 1 });
  expect(await member.call(inbox.list)).toEqual(after);
});

it('leaves unread what came in after the reader looked', async () => {
  const [member, other] = await Promise.all([told(3), told(1)]);
  const ids = (await member.call(inbox.list)).map(({ id }) => id).sort((a, b) => a - b);
  expect(await member.call(inbox.readAll, { upToId: ids[1] })).toEqual({ count: 1 });
  expect(await member.call(inbox.readAll)).toEqual({ count: 0 });
  expect(await other.call(inbox.unread)).toEqual({ count: 1 });
});

it('comes in pages, latest first', async () => {
  const member = await told(3);
  const all = await member.call(inbox.list);
  const times = all.map(({ createdAt }) => createdAt);
  expect(times).toEqual(times.toSorted().reverse());
  expect(await everyPage(member, inbox.list, { limit: 2 })).toEqual(all);
});

it("reads in the language that is asked for, or else the account's", async () => {
  const member = await told(1);
  const titleIn = async (language) => (await member.call(inbox.list, { language }))[0].title;
  const [english, french] = [await titleIn(undefined), await titleIn('fr')];
  expect(english).toMatch(/^Your location/);
  expect(french).toMatch(/^Votre site/);
  await member.call(accounts.setLanguage, { language: 'fr' });
  expect([await titleIn(undefined), await titleIn('en')]).toEqual([french, english]);
  await member.request(inbox.list, { language: 'de' }).expect(400);
});

it.each([
  '<img src=x> & "co"',
  '{{reason}} $& $t(mail.greeting)',
  '=?utf-8?B?TGFrZQ==?=',
  'Lac Léman ❄️',
])('keeps %s as it was typed, in the inbox, the subject and the body', async (name) => {
  const member = await stack.member();
  const { id } = await shareSpot(member, { name });
  const rejectionReason = `${name}\nBcc: other@example.com`;
  await admin.call(approval.reject, { id, rejectionReason });

  const mail = await stack.mailbox.waitFor(member.user.email, /not approved/);
  const [entry] = await member.call(inbox.list);
  expect(entry.title).toBe(`Your location was not approved: ${name}`);
  expect(entry.paragraphs).toContain(`Reason: ${rejectionReason}`);
  expect(mail.subject).toBe(entry.title);
  expect(mail.text.replaceAll('\r', '')).toContain(rejectionReason);
  expect(mail.html).not.toContain('<img');
  expect(await stack.mailbox.headersOf(mail)).not.toHaveProperty('Bcc');
});
