import { accounts, auth } from '@coldspot/contracts';
import { cookiesOf, sharedStack, uniqueEmail } from '@coldspot/testing';

const stack = sharedStack();

async function signIn({ user, password }, rememberMe) {
  const input = { email: user.email, password, rememberMe };
  const response = await stack.visitor().request(auth.signIn, input).expect(200);
  const [{ hours }] = await stack.sql(
    `SELECT round(extract(epoch FROM expires_at - created_at) / 3600)::int AS hours
     FROM identity.sessions WHERE user_id = $1 ORDER BY created_at DESC LIMIT 1`,
    [user.id],
  );
  return { cookie: response.get('Set-Cookie')[0], hours, response };
}

it('keeps a session for a day in a browser cookie, or for 30 days when asked', async () => {
  const account = await stack.user();
  const brief = await signIn(account, undefined);
  expect(brief.hours).toBe(24);
  expect(brief.cookie).toMatch(/^coldspot_session=[\w-]{43}; Path=\/; HttpOnly; SameSite=Lax$/);

  const remembered = await signIn(account, true);
  expect(remembered.hours).toBe(720);
  expect(Number(/Max-Age=(\d+)/.exec(remembered.cookie)[1]) / 86_400).toBeCloseTo(30, 1);
});

it('stores only a hash of the token', async () => {
  const { user, cookie } = await stack.user();
  const token = /coldspot_session=([\w-]+)/.exec(cookie)[1];
  const rows = await stack.sql('SELECT * FROM identity.sessions WHERE user_id = $1', [user.id]);
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(token);
});

it('answers a wrong password and an unknown address alike', async () => {
  const { user } = await stack.user();
  const attempt = (email) =>
    stack.visitor().request(auth.signIn, { email, password: 'not this one' }).expect(401);
  const [wrong, unknown] = [await attempt(user.email), await attempt(uniqueEmail())];
  expect(wrong.body).toEqual(unknown.body);
  expect(wrong.get('Set-Cookie')).toBeUndefined();
});

it('accepts a password whose accents another keyboard composed differently', async () => {
  const { user } = await stack.user({ password: 'glac\u00e9 au lac' });
  expect((await stack.signIn(user.email, 'glace\u0301 au lac')).user.id).toBe(user.id);
});

it('ends a session on the very next request, on every gateway, and no other session', async () => {
  const phone = await stack.user();
  const laptop = await stack.signIn(phone.user.email, phone.password);
  const gateways = stack.atEachGateway(phone);
  for (const gateway of gateways) await gateway.call(accounts.current);

  const signedOut = await phone.request(auth.signOut).expect(200);
  expect(cookiesOf(signedOut)).toBe('coldspot_session=; coldspot_signed_in=');
  for (const gateway of gateways) await gateway.request(accounts.current).expect(401);
  await laptop.request(accounts.current).expect(200);
});

it('replaces the session that a browser had when it signs in again', async () => {
  const before = await stack.user();
  await before.call(auth.signIn, { email: before.user.email, password: before.password });
  await before.request(accounts.current).expect(401);
});

it('refuses an expired session, and has the browser forget it', async () => {
  const client = await stack.user();
  await stack.sql('UPDATE identity.sessions SET expires_at = now() WHERE user_id = $1', [
    client.user.id,
  ]);
  const response = await client.request(accounts.current).expect(401);
  expect(cookiesOf(response)).toBe('coldspot_session=; coldspot_signed_in=');
});
