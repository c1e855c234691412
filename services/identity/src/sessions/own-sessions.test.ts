import { accounts, auth, sessions } from '@coldspot/contracts';
import { sharedStack } from '@coldspot/testing';

const stack = sharedStack();
const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0';

it('lists sessions with their device, and marks the current one', async () => {
  const client = await stack.user();
  const input = { email: client.user.email, password: client.password };
  for (const agent of [`odd\t${'x'.repeat(2000)}`, FIREFOX]) {
    await stack.visitor().request(auth.signIn, input).set('User-Agent', agent).expect(200);
  }
  expect(await client.call(sessions.list)).toMatchObject([
    { browser: 'Firefox', system: 'Android', current: false },
    { current: false },
    { browser: null, system: null, current: true },
  ]);
});

it('notes when a session was last seen, but not on every request', async () => {
  const seenAfter = async (minutes) => {
    const client = await stack.user();
    const [{ before }] = await stack.sql(
      `UPDATE identity.sessions SET last_seen_at = now() - make_interval(mins => $2)
       WHERE user_id = $1 RETURNING last_seen_at AS before`,
      [client.user.id, minutes],
    );
    const [{ lastSeenAt }] = await client.call(sessions.list);
    return new Date(lastSeenAt) > before;
  };
  expect([await seenAfter(1), await seenAfter(6)]).toEqual([false, true]);
});

it("ends one session or all the others, and never someone else's", async () => {
  const [client, stranger] = [await stack.user(), await stack.user()];
  const signIn = () => stack.signIn(client.user.email, client.password);
  const [laptop, phone] = [await signIn(), await signIn()];
  const { id } = (await phone.call(sessions.list)).find(({ current }) => current);

  await stranger.call(sessions.end, { id });
  await phone.request(accounts.current).expect(200);
  await client.call(sessions.end, { id });
  await phone.request(accounts.current).expect(401);
  await laptop.request(accounts.current).expect(200);

  await client.call(sessions.endOthers);
  await laptop.request(accounts.current).expect(401);
  expect(await client.call(sessions.list)).toMatchObject([{ current: true }]);
});
