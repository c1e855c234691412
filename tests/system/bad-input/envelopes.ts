import { gzipSync } from 'node:zlib';
import { ACCOUNT_HEADER } from '@coldspot/contracts';
import fc from 'fast-check';
import { awkwardNumber, awkwardText, awkwardTime, NOBODY, wrongType } from './values';
import { takesJson, toJson, toText } from './wire';

// Each arbitrary here gives a function from a sound request to a changed one.

const oneOf = (values) => fc.constantFrom(...values);
const HUGE = '9'.repeat(30);

const HEADERS = {
  Accept: ['text/html', '*/*;q=x', ';;,'],
  'Accept-Encoding': ['gzip', 'identity;q=0'],
  'Accept-Language': ['fr', '*;q=', 'constructor'],
  'Content-Encoding': ['gzip', 'br', 'deflate', 'constructor'],
  'Content-Type': [
    ...['text/plain', 'multipart/form-data', 'application/x-www-form-urlencoded', '/', undefined],
    ...['utf-16', 'utf-7', 'latin1', '"', ''].map((name) => `application/json; charset=${name}`),
  ],
  Cookie: ['coldspot_session=%', 'coldspot_session=j:{}', '=;=;', '__proto__=a'],
  Expect: ['100-continue', 'nothing'],
  'Idempotency-Key': ['', 'k'.repeat(255), 'k'.repeat(256), '\\u0000'],
  'If-Match': ['"a"'],
  'If-Modified-Since': ['Fri, 31 Dec 9999 23:59:59 GMT'],
  'If-None-Match': ['*', 'W/"', ',,'],
  'If-Range': ['"a"'],
  Origin: ['null', ''],
  Range: ['0-0', '-0', '-1', '5-1', '0-1,3-4', '-', `${HUGE}-`, `0-${HUGE}`, `-${HUGE}`].map(
    (range) => `bytes=${range}`,
  ),
  Traceparent: [`00-${'0'.repeat(32)}-${'0'.repeat(16)}-01`],
  Upgrade: ['websocket', 'h2c'],
  'User-Agent': ['a'.repeat(4000), '   ', ''],
  [ACCOUNT_HEADER]: [NOBODY],
};

const base64 = (text) => Buffer.from(text).toString('base64');
const anyHeaderValue = fc.oneof(
  awkwardText,
  awkwardNumber.map(toText),
  awkwardText.map((text) => `filename ${base64(text)},filetype ${base64(text)}`),
  oneOf([undefined, HUGE, 'a'.repeat(7000), 'a'.repeat(9000), 'a,a', '__proto__ YQ==', 't=1,v1=']),
);

export function changedHeader(names) {
  return oneOf(names).chain((name) =>
    fc
      .oneof(anyHeaderValue, ...(HEADERS[name] ? [oneOf(HEADERS[name])] : []))
      .map((value) => (sound) => ({ ...sound, headers: { ...sound.headers, [name]: value } })),
  );
}

const PADDING = Object.fromEntries(['A', 'B', 'C'].map((name) => [name, name.repeat(7000)]));

export const anyHeader = fc.oneof(
  { weight: 20, arbitrary: changedHeader(Object.keys(HEADERS)) },
  fc.constant((sound) => ({ ...sound, headers: { ...sound.headers, ...PADDING } })),
);

const QUERIES = [
  ...['%', '%ff=%ff', '=', '&&&', 'a[]=1&a[b]=2', '__proto__[a]=1', 'constructor=1', '#'],
  ...['limit=1&limit=2', 'a=1&'.repeat(1500), 'a=<">', `a=${'"'.repeat(7000)}&limit=1`],
];
const changedAddress = fc.oneof(
  oneOf(QUERIES).map((query) => (url) => `${url}${url.includes('?') ? '&' : '?'}${query}`),
  oneOf(['/', '//', '/%2e%2e', '/..%2F..%2F..%2Fx', '%20', '%', ';a', '.json']).map(
    (end) => (url) => url.replace(/\?|$/, (mark) => end + mark),
  ),
);

const withField = (text) => (body) => body.replace(/^{(})?/, (_, end) => `{${text}${end ?? ','}`);
const changedJson = fc.oneof(
  wrongType.map((value) => () => toJson(value)),
  oneOf([
    (body) => body.slice(0, -1),
    (body) => body + body,
    (body) => `\ufeff${body}`,
    (body) => Buffer.from(body, 'utf16le'),
    (body) => gzipSync(body),
    withField('"__proto__":{"isAdmin":true},"constructor":{"prototype":null}'),
    withField('"isAdmin":"yes","caller":{"isAdmin":true},"\\u0000":"\\ud800"'),
    withField(`"a":${'['.repeat(50_000)}${']'.repeat(50_000)}`),
    withField(`"a":[${'1e20,'.repeat(50_000)}0]`),
    withField(`"a":"${'a'.repeat(300_000)}"`),
  ]),
);

const cell = fc.oneof(awkwardText, awkwardNumber.map(toText), awkwardTime);

/** Changes one value of a text file, or cuts or spoils any file. */
export const changedFile = fc
  .tuple(fc.nat(), cell, oneOf(['value', 'value', 'quoted', 'quoted', 'cut', 'byte', 'whole']))
  .map(([place, text, how]) => (sound) => {
    const bytes = Buffer.from(sound.body ?? '');
    const at = place % (bytes.length || 1);
    if (how === 'whole') return { ...sound, body: text };
    if (how === 'cut') return { ...sound, body: bytes.subarray(0, at) };
    if (how === 'byte' || bytes.includes(0)) {
      return { ...sound, body: bytes.fill(place % 256, at, Math.min(at + 1, bytes.length)) };
    }
    const [header, ...parts] = String(bytes).split(/(?<=\n)/);
    const cells = parts.join('').split(',');
    cells[place % cells.length] = how === 'quoted' ? `"${text.replaceAll('"', '""')}"` : text;
    return { ...sound, body: header + cells.join(',') };
  });

/** Anything about a request but its fields. */
export function changedEnvelope(call) {
  const inPart = (part) => (change) => (sound) => ({ ...sound, [part]: change(sound[part]) });
  return fc.oneof(
    { weight: 2, arbitrary: anyHeader },
    changedAddress.map(inPart('url')),
    takesJson(call) ? changedJson.map(inPart('body')) : changedFile,
  );
}

/** The headers that a route reads. */
export function headersOf(call) {
  return [
    ...Object.keys(call.headers ?? {}),
    ...(call.creates ? ['Idempotency-Key'] : []),
    ...(call.stream === 'download' ? ['Range'] : []),
    ...(call.stream === 'upload' ? ['Content-Type'] : []),
  ];
}
