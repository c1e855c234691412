import { approval, inbox, sanctions } from '@coldspot/contracts';
import {
  approvedSpot,
  eventually,
  shareSpot,
  sharedStack,
  type SignedInClient,
} from '@coldspot/testing';

const stack = sharedStack();
let moderator: SignedInClient;

beforeAll(async () => {
  moderator = await stack.moderator();
});

const expectInbox = (client: SignedInClient, titles: string[]): Promise<void> =>
  eventually(async () => {
    const entries = await client.call(inbox.list);
    expect(entries.map(({ title }) => title).sort()).toEqual(titles.toSorted());
  });

it('tells a submitter of each verdict, with their text kept as text', async () => {
  const member = await stack.member();
  const { id } = await approvedSpot(member, moderator, { name: 'Heron <b>Cove</b>' });
  const other = await shareSpot(member, { name: 'Old Jetty' });
  const rejectionReason = '<a href="x">Private</a> land {{spot}}';
  await moderator.call(approval.bulk, { action: 'reject', ids: [other.id], rejectionReason });

  const approved = await stack.mailbox.waitFor(member.user.email, /was approved/);
  expect(approved.text).toContain(`/?location=${id}`);
  expect(approved.html).not.toContain('<b>Cove');
  const rejected = await stack.mailbox.waitFor(member.user.email, /not approved/);
  expect(rejected.text).toContain(`Reason: ${rejectionReason}`);
  expect(rejected.html).not.toContain('<a href="x">');
  await expectInbox(member, [
    'Your location was approved: Heron <b>Cove</b>',
    'Your location was not approved: Old Jetty',
  ]);
});

it('tells each submitter once of all that was decided together', async () => {
  const [keen, other] = await Promise.all([stack.member(), stack.member()]);
  const ids = [(await shareSpot(other, { name: 'Old Jetty' })).id];
  for (let number = 1; number <= 13; number++) {
    ids.push((await shareSpot(keen, { name: `Cove ${number}` })).id);
  }
  const rejectionReason = 'Private land';
  await moderator.call(approval.bulk, { action: 'approve', ids: ids.slice(0, 12) });
  await moderator.call(approval.bulk, { action: 'reject', ids: ids.slice(12), rejectionReason });

  const approved = await stack.mailbox.waitFor(keen.user.email, /were approved/);
  expect(approved.text).toMatch(/Locations: Cove 1, Cove 2, .+, Cove\s10,\s…/s);
  const rejected = await stack.mailbox.waitFor(keen.user.email, /not approved/);
  expect(rejected.text).toMatch(/Locations: Cove 12, Cove 13\s+Reason: Private land/);
  await expectInbox(keen, [
    '11 of your locations were approved',
    '2 of your locations were not approved',
  ]);
  await expectInbox(other, ['Your location was approved: Old Jetty']);
});

it('tells of each sanction with its own reason, though the next has already followed', async () => {
  const { user, password } = await stack.user();
  const userId = user.id;
  await moderator.call(sanctions.warn, { userId, reason: 'Mind your tone' });
  const { suspendedUntil } = await moderator.call(sanctions.suspend, { userId, reason: 'Adverts' });
  await moderator.call(sanctions.ban, { userId, reason: 'Threats' });
  await moderator.call(sanctions.restore, { userId });

  const textOf = async (subject: RegExp): Promise<string> =>
    (await stack.mailbox.waitFor(user.email, subject)).text;
  const end = new Date(suspendedUntil ?? '').toLocaleDateString('en-CA', {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  expect(await textOf(/warning/)).toContain('Reason: Mind your tone');
  expect(await textOf(/suspended/)).toContain('Reason: Adverts');
  expect(await textOf(/suspended/)).toContain(end);
  expect(await textOf(/banned/)).toContain('Reason: Threats');
  expect(await textOf(/restored/)).not.toContain(moderator.user.username);
  await expectInbox(await stack.signIn(user.email, password), [
    'You have received a warning',
    'Your account is suspended',
    'Your account is banned',
    'Your account is restored',
  ]);
});

it("writes in the account's language", async () => {
  const { user } = await stack.user({ language: 'fr' });
  await moderator.call(sanctions.warn, { userId: user.id });
  const { text } = await stack.mailbox.waitFor(user.email, /avertissement/);
  expect(text).toContain('règles de la communauté');
  expect(text).not.toContain('Motif');
});
