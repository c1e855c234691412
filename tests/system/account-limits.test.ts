import { ownAccount, PASSWORD_CHECK_LIMIT } from '@coldspot/contracts';
import { OwnStack } from '@coldspot/testing';

let stack;

beforeAll(async () => {
  stack = await OwnStack.start({ RATE_LIMIT_SCALE: '1' });
});
afterAll(() => stack?.stop());

it('keeps the last admin, also when two delete themselves at once', async () => {
  const admins = [await stack.admin(), await stack.admin()];
  const replies = await Promise.all(
    admins.map((admin) => admin.request(ownAccount.remove, { password: admin.password })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(await stack.sql('SELECT FROM identity.users WHERE is_admin')).toHaveLength(1);
});

it('stops a session from guessing the password', async () => {
  const client = await stack.user();
  for (let tries = 0; tries < PASSWORD_CHECK_LIMIT.requests; tries++) {
    await client.request(ownAccount.remove, { password: 'a guess' }).expect(400);
  }
  await client.request(ownAccount.remove, { password: client.password }).expect(429);
});

it('refuses an export in words while a service is away', async () => {
  const client = await stack.user();
  stack.signal('notifications', 'SIGSTOP');
  try {
    const { body } = await client.request(ownAccount.export).expect(503);
    expect(body.code).toMatch(/unavailable$/);
  } finally {
    stack.signal('notifications', 'SIGCONT');
  }
  await client.request(ownAccount.export).expect(200).expect('Content-Type', 'application/zip');
});
