import { accounts, auth, site } from '@coldspot/contracts';
import { sharedStack } from '@coldspot/testing';

const stack = sharedStack();
const visitor = stack.visitor();
const post = () => visitor.http('POST', '/api/auth/forgot-password').type('json');

describe('every error has a code and a message', () => {
  it.each([
    ['malformed JSON', () => post().send('{"email":'), 400, 'malformed_json'],
    ['a list as the body', () => post().send('[]'), 400, 'not_an_object'],
    ['null as the body', () => post().send('null'), 400, 'not_an_object'],
    ['a number that overflows', () => post().send('{"a":1e999}'), 400, 'number_too_large'],
    ['one in a list', () => post().send('{"a":[{"b":-1e999}]}'), 400, 'number_too_large'],
    ['no body', () => post(), 400, 'invalid_input'],
    [
      'deep nesting',
      () => post().send(`{"a":${'['.repeat(9e4)}${']'.repeat(9e4)}}`),
      400,
      'body_too_deep',
    ],
    [
      'a body just over the limit',
      () => post().send({ a: 'x'.repeat(262_144) }),
      413,
      'body_too_large',
    ],
    ['a huge body', () => post().send({ a: 'x'.repeat(3e6) }), 413, 'body_too_large'],
    ['a form', () => post().type('form').send('email=a'), 415, 'json_required'],
    [
      'another charset',
      () => post().type('application/json; charset=koi8-r').send('{}'),
      415,
      'json_required',
    ],
    [
      'broken compression',
      () => post().set('Content-Encoding', 'gzip').send('{}'),
      400,
      'malformed_json',
    ],
    ['an unknown route', () => visitor.http('GET', '/api/nothing'), 404, 'no_such_route'],
    ['an unknown method', () => visitor.http('DELETE', '/api/config'), 404, 'no_such_route'],
    [
      'bytes that are not UTF-8',
      () => visitor.http('GET', '/api/locations/%ff'),
      400,
      'malformed_url',
    ],
    [
      'a repeated parameter',
      () => visitor.http('GET', '/api/login?returnTo=/&returnTo=/'),
      400,
      'invalid_input',
    ],
  ])('%s', async (_, send, status, code) => {
    const { body } = await send().expect(status).expect('Content-Type', /json/);
    expect(body).toMatchObject({ code, message: expect.any(String) });
  });

  it('an Idempotency-Key that is too long', async () => {
    const { body } = await visitor
      .request(auth.register, { email: 'a@example.com', password: 'long enough' })
      .set('Idempotency-Key', 'k'.repeat(256))
      .expect(400);
    expect(body.code).toBe('invalid_idempotency_key');
  });
});

describe('the Origin check', () => {
  it.each(['https://elsewhere.example', 'null', 'http://127.0.0.1:1'])(
    'refuses a write from %s, and names the setting',
    async (origin) => {
      const client = await stack.user();
      const { body } = await client.request(accounts.join).set('Origin', origin).expect(403);
      expect(body.message).toContain('PUBLIC_URL');
      expect(await client.call(accounts.current)).toMatchObject({ isCommunityMember: false });
    },
  );

  it.each(['127.0.0.1', 'localhost'])('accepts %s by default', async (host) => {
    const origin = stack.url.replace('127.0.0.1', host);
    await (await stack.user()).request(accounts.join).set('Origin', origin).expect(200);
  });
});

it('marks replies as private data that is not a page', async () => {
  const { headers } = await visitor.request(site.config).expect(200);
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': "default-src 'none';frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'x-request-id': expect.stringMatching(/^\w{32}$/),
  });
  expect(headers['x-powered-by']).toBeUndefined();
});

it.each([
  ['', '/login'],
  ['?returnTo=%2F%3Flocation%3D7', '/login?returnTo=%2F%3Flocation%3D7'],
  ['?returnTo=//elsewhere.example', '/login'],
])('redirects /api/login%s to %s', async (query, location) => {
  await visitor.http('GET', `/api/login${query}`).expect(302).expect('Location', location);
});
