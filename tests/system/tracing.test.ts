import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  accounts,
  auth,
  blocks,
  passwordResets,
  profiles,
  reports,
  search,
  spots,
} from '@coldspot/contracts';
import {
  coldspot,
  eventually,
  metric,
  OwnStack,
  serve,
  spotInput,
  uniqueEmail,
  uniqueWord,
} from '@coldspot/testing';

const spans = [];
const authorizations = new Set();
let stack, collector;
let collectorHangs = false;

const valuesOf = (attributes) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

beforeAll(async () => {
  collector = await serve(({ url, headers, body }) => {
    if (collectorHangs) return 'silence';
    if (url.pathname !== '/v1/traces') return { status: 404, json: {} };
    authorizations.add(headers.authorization);
    for (const { resource, scopeSpans } of JSON.parse(body).resourceSpans) {
      const program = valuesOf(resource.attributes)['service.name'];
      for (const span of scopeSpans.flatMap((scope) => scope.spans)) {
        spans.push({ ...span, program, attributes: valuesOf(span.attributes) });
      }
    }
    return { json: {} };
  });
  stack = await OwnStack.start({
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_HEADERS: 'authorization=Bearer%20sample',
    LOG_LEVEL: 'debug',
  });
});
afterAll(async () => {
  await collector.stop();
  await stack.stop();
});

const logOf = (name) => readFileSync(join(stack.dataDir, 'logs', name), 'utf8');
const allLogs = () => readdirSync(join(stack.dataDir, 'logs')).map(logOf).join('');
const recordsOf = (name) =>
  logOf(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A span and its ancestors, from the root down. */
function lineage(span) {
  const parent = spans.find(({ spanId }) => spanId === span.parentSpanId);
  return [...(parent ? lineage(parent) : []), `${span.program}: ${span.name}`];
}

function statement(traceId, program, pattern) {
  const found = spans.find(
    (span) =>
      span.traceId === traceId &&
      span.program === program &&
      pattern.test(span.attributes['db.query.text']),
  );
  if (!found) throw new Error(`No statement of ${program} matches ${pattern}`);
  return found;
}

/** Makes a request, and waits until it, and so whatever came before, is in the logs and traces. */
async function flushed(client) {
  const requestId = (await client.request(spots.mine).expect(200)).get('X-Request-Id');
  await eventually(() => {
    expect(logOf('access.log')).toContain(requestId);
    const root = spans.find(({ attributes }) => attributes['coldspot.request_id'] === requestId);
    statement(root?.traceId, 'locations', /^SELECT/);
  });
}

it('follows one request from the gateway across NATS into Postgres, and on through its event', async () => {
  const response = await stack
    .visitor()
    .request(auth.register, { email: uniqueEmail(), password: uniqueWord() })
    .expect(201);
  const requestId = response.get('X-Request-Id');

  await eventually(() => {
    const { traceId } = recordsOf('gateway.log').find((line) => line.requestId === requestId);
    const call = [
      'gateway: POST /api/auth/register',
      expect.stringMatching(/^gateway: identity\./),
      expect.stringMatching(/^identity: identity\./),
    ];
    expect(lineage(statement(traceId, 'identity', /^INSERT INTO "users"/))).toEqual([
      ...call,
      'identity: INSERT',
    ]);
    expect(lineage(statement(traceId, 'notifications', /^INSERT INTO handled_events/))).toEqual([
      ...call,
      expect.stringMatching(/^notifications: process identity\./),
      'notifications: INSERT',
    ]);
    expect(recordsOf('access.log')).toContainEqual(expect.objectContaining({ requestId }));
  });
  expect([...authorizations]).toEqual(['Bearer sample']);
});

it("continues a client's trace, and shrugs off a malformed one", async () => {
  const traceId = randomBytes(16).toString('hex');
  const list = (traceparent) => stack.visitor().request(search.list).set({ traceparent });
  await list(`00-${traceId}-${'1'.repeat(16)}-01`).expect(200);
  await list('00-nonsense').expect(200);
  await eventually(() => statement(traceId, 'locations', /^SELECT/));
});

it('keeps secrets, addresses, account ids and what people write out of logs and traces', async () => {
  const [password, name] = [uniqueWord(), uniqueWord()];
  const member = await stack.member({ password });
  const { id, email, username } = member.user;
  await member.call(spots.create, spotInput({ name }));
  await member.call(search.list, { q: name });
  await member.call(profiles.get, { username });
  await (await stack.user()).call(blocks.add, { userId: id });
  await stack.visitor().request(auth.register, { email, password }).expect(409);
  await stack.visitor().call(passwordResets.request, { email });
  const { text } = await stack.mailbox.waitFor(email, /Reset/);
  await flushed(member);

  const { signingSecret, databaseUrl, natsUrl } = stack.state;
  const secrets = [
    ...[password, name, id, email, username, signingSecret],
    ...[databaseUrl, natsUrl].map((url) => new URL(url).password),
    /=([\w-]{43})/.exec(member.cookie)[1],
    /token=([\w-]+)/.exec(text)[1],
  ];
  const everything = allLogs() + JSON.stringify(spans);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});

it('leaves no line and no span of an anonymous report, not even in a trace that its filer names', async () => {
  const [member, traceId] = [await stack.member(), randomBytes(16).toString('hex')];
  const response = await member
    .request(reports.file, { category: 'other', description: 'A concern about somebody' })
    .set({ traceparent: `00-${traceId}-${'1'.repeat(16)}-01` })
    .expect(201);
  await stack.settled();
  await flushed(member);

  const everything = allLogs() + JSON.stringify(spans);
  const clues = [response.get('X-Request-Id'), traceId, reports.file.subject, member.user.id];
  expect(clues.filter((clue) => everything.includes(clue))).toEqual([]);
  expect(logOf('access.log') + JSON.stringify(spans)).not.toContain(reports.file.route.path);
});

it('lists a parked event, and replays it once its cause is mended', async () => {
  const parked = (...args) => coldspot(stack.dataDir, ['parked', ...args]);
  await stack.settled();
  await stack.sql('ALTER TABLE notifications.mails ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const [{ user }, other] = [await stack.user(), await stack.user()];
  await eventually(async () =>
    expect(await metric(stack, 'notifications', 'coldspot_parked_events')).toBe(2),
  );
  expect(recordsOf('notifications.log')).toContainEqual(
    expect.objectContaining({
      level: 'error',
      msg: expect.stringContaining('Parked'),
      requestId: expect.stringMatching(/^\w{32}$/),
    }),
  );

  const lines = (await parked()).stdout.trim().split('\n');
  expect(lines).toEqual(Array(2).fill(expect.stringMatching(/notifications.*"broken"/)));
  const [first, second] = lines.map((line) => line.split(' ')[0]);
  expect(await parked('replay', first)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('failed again'),
  });

  await stack.sql('ALTER TABLE notifications.mails DROP CONSTRAINT broken');
  expect((await parked('discard', second)).stdout).toContain('discarded');
  expect(await parked('replay')).toMatchObject({ code: 0, stdout: expect.stringContaining(first) });
  await stack.mailbox.waitFor(user.email, /Welcome/);
  expect(await stack.mailbox.allTo(other.user.email)).toEqual([]);
  expect(await metric(stack, 'notifications', 'coldspot_parked_events')).toBe(0);
  expect(await parked('replay', first)).toMatchObject({
    code: 1,
    stderr: `No event with the id ${first} is parked.\n`,
  });
});

it('serves as usual while the collector hangs', async () => {
  collectorHangs = true;
  const client = await stack.user();
  for (let count = 0; count < 100; count++) await client.call(accounts.current);
  await client.request(search.list).expect(200);
});
