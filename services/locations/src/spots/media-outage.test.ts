import { spots } from '@coldspot/contracts';
import { approvedSpot, makePhoto, OwnStack, shareSpot } from '@coldspot/testing';

let stack: OwnStack;

beforeAll(async () => {
  stack = await OwnStack.start();
});

afterAll(() => stack.stop());

it('takes every change but a new file while media hangs', async () => {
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
