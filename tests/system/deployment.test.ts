import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  accounts,
  auth,
  messages,
  passwordResets,
  site,
  uploads,
  weather,
} from '@coldspot/contracts';
import { Client, cookiesOf, eventually, OwnStack, shareSpot, uniqueEmail } from '@coldspot/testing';
import { simpleParser } from 'mailparser';

const PUBLIC_URL = 'https://swim.example';
let stack;

beforeAll(async () => {
  stack = await OwnStack.start((dataDir) => ({
    PUBLIC_URL,
    PASSWORD_MIN_LENGTH: '12',
    TILE_CREDIT: '© Example Maps',
    TILE_CREDIT_URL: 'https://example.org/copyright',
    RATE_LIMIT_SCALE: '1',
    REPLICAS: 'gateway=2,identity=2',
    MAIL_DIR: join(dataDir, 'letters'),
  }));
});
afterAll(() => stack.stop());

describe('behind a proxy that ends TLS on another host name', () => {
  // What such a proxy forwards: plain HTTP, its own Host, and the browser's Origin.
  const proxied = (request) => request.set('Origin', PUBLIC_URL);

  it('signs in with PUBLIC_URL alone', async () => {
    const { user, password } = await stack.user();
    const input = { email: user.email, password };
    const response = await proxied(stack.visitor().request(auth.signIn, input)).expect(200);
    expect(response.get('Set-Cookie')[0]).toMatch(/^__Host-coldspot_session=.*HttpOnly; Secure/);

    const client = new Client(stack.url, cookiesOf(response));
    await proxied(client.request(accounts.join)).expect(200);
    expect((await client.call(uploads.start)).uploadURL).toMatch(/^https:\/\/swim\.example\/api\//);
  });

  it('names PUBLIC_URL and its value when the site is reached elsewhere', async () => {
    const { body } = await stack
      .visitor()
      .request(auth.signIn, { email: uniqueEmail(), password: 'a password' })
      .set('Origin', 'https://dip.example')
      .expect(403);
    expect(body.message).toMatch(/https:\/\/dip\.example.*https:\/\/swim\.example.*PUBLIC_URL/);
  });
});

it("holds new passwords to the operator's minimum, and tells the browser", async () => {
  const input = { email: uniqueEmail(), password: 'elevenchars' };
  const { body } = await stack.visitor().request(auth.register, input).expect(400);
  expect(body.fields).toEqual({ password: 'Password must be at least 12 characters' });
  expect(await stack.visitor().call(site.config)).toMatchObject({ passwordMinLength: 12 });
});

it("gives the browser the tile provider's credit", async () => {
  expect(await stack.visitor().call(site.config)).toMatchObject({
    tileCredit: '© Example Maps',
    tileCreditUrl: 'https://example.org/copyright',
  });
});

it('gives daylight alone when it is offline and no weather provider is named', async () => {
  const member = await stack.member();
  const { id } = await shareSpot(member, { waterType: 'sea' });
  expect(await member.call(weather.at, { id })).toMatchObject({
    daylight: { kind: 'ordinary', sunriseLocal: expect.any(String) },
    forecast: { state: 'off', now: null },
    modelledSea: { state: 'off', temperature: null },
  });
});

it('saves mail as .eml files when there is no mail server', async () => {
  const { user } = await stack.user();
  const folder = join(stack.dataDir, 'letters');
  await eventually(async () => {
    const files = (await readdir(folder)).filter((file) => file.endsWith('.eml'));
    const mails = await Promise.all(
      files.map(async (file) => simpleParser(await readFile(join(folder, file)))),
    );
    expect(mails.find(({ to }) => to.text === user.email)).toMatchObject({
      subject: 'Welcome to Coldspot',
      text: expect.stringContaining(PUBLIC_URL),
      html: expect.stringContaining(PUBLIC_URL),
    });
  });
});

describe('rate limits', () => {
  it('count across gateways, by the real address, and spare an inbox', async () => {
    const { user } = await stack.user();
    const replies = [];
    for (let index = 0; index < 11; index++) {
      const request = stack.visitor().request(passwordResets.request, { email: user.email });
      replies.push(await request.set('X-Forwarded-For', `192.0.2.${index}`));
    }
    expect(replies.map(({ status }) => status)).toEqual([...Array(10).fill(200), 429]);
    expect(replies[10].body.code).toBe('rate_limited');
    expect(Number(replies[10].get('Retry-After'))).toBeGreaterThan(0);

    await stack.settled();
    const resets =
      "SELECT 1 FROM notifications.mails WHERE user_id = $1 AND kind = 'passwordReset'";
    expect(await stack.sql(resets, [user.id])).toHaveLength(5);
  });

  it('stop a flood of messages, and store none of the excess', async () => {
    const writer = await stack.user();
    const replies = await Promise.all(
      Array.from({ length: 25 }, () => writer.request(messages.sendGlobal, { message: 'Again' })),
    );
    const statuses = replies.map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(20).fill(201), ...Array(5).fill(429)]);
    expect(await writer.call(messages.global)).toHaveLength(20);
  });

  it('stop the guessing of a password, but not its owner elsewhere or after a reset', async () => {
    const [target, other] = [await stack.user(), await stack.user()];
    const guess = { email: target.user.email, password: 'a wrong guess' };
    const replies = await Promise.all(
      Array.from({ length: 22 }, () => stack.visitor().request(auth.signIn, guess)),
    );
    const statuses = replies.map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(20).fill(401), 429, 429]);
    await stack.signIn(other.user.email, other.password);

    const { email, id: userId } = target.user;
    const [gateway] = stack.atEachGateway(stack.visitor());
    const signIn = (password) => gateway.request(auth.signIn, { email, password });
    await signIn(target.password).expect(429);
    await signIn(target.password).set('X-Forwarded-For', '192.0.2.1').expect(200);

    const { token } = await stack.send(passwordResets.issueToken, { userId });
    await gateway.call(auth.resetPassword, { token, password: 'a new long password' });
    await signIn('a new long password').expect(200);
  });
});
