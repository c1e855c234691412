import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { isRecord, pathParameters } from '@coldspot/contracts';

/** Only a guard against a hang: a service gives up on a call long before. */
export const HANG_MS = 30_000;

export const agent = new Agent({ keepAlive: true });

/** As `JSON.stringify`, but with the numbers that it cannot write. */
export function toJson(value) {
  const mark = (_, inner) => {
    if (Object.is(inner, -0)) return '<number -0>';
    return Math.abs(typeof inner === 'number' ? inner : 0) === Infinity
      ? `<number ${Math.sign(inner)}e999>`
      : inner;
  };
  return JSON.stringify(value, mark)?.replace(/"<number ([^>]+)>"/g, '$1') ?? '';
}

export const toText = (value) => (typeof value === 'string' ? value : toJson(value));

/** Half a surrogate pair becomes bytes that are not UTF-8. */
const escape = (value) =>
  toText(value)
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

function toPairs(name, value) {
  if (Array.isArray(value)) return value.slice(0, 300).flatMap((item) => toPairs(name, item));
  if (!isRecord(value)) return value === undefined ? [] : [`${name}=${escape(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => toPairs(`${name}[${key}]`, inner));
}

export const takesJson = ({ route, stream }) => route.method !== 'GET' && !stream;

/** Unlike the contracts' own encoder, this sends whatever it is given. */
export function toRequest(call, { input, headers, bytes }) {
  const { method, path } = call.route;
  const inPath = pathParameters(call.route);
  const rest = Object.entries(input).filter(([name]) => !inPath.includes(name));
  const url = path.replace(/:(\w+)/g, (_, name) => escape(input[name]));
  if (takesJson(call)) {
    const body = toJson(Object.fromEntries(rest));
    return { method, url, body, headers: { 'Content-Type': 'application/json', ...headers } };
  }
  const query = rest.flatMap(([name, value]) => toPairs(name, value)).join('&');
  return { method, url: query ? `${url}?${query}` : url, headers, body: bytes };
}

/** Node writes a header as Latin-1, and will not write a control character. */
const toHeader = (text) =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[^\t -~\x80-\xff]/g, '');

/** The path goes out as it is. A request that gets no reply has the status 0. */
export function send(client, { method, url, headers, body }) {
  const length = body === undefined ? undefined : String(Buffer.byteLength(body));
  const given = Object.entries({ Cookie: client.cookie, 'Content-Length': length, ...headers });
  const options = {
    agent,
    method,
    path: url,
    timeout: HANG_MS,
    maxHeaderSize: 64 * 1024,
    headers: Object.fromEntries(
      given.filter(([, text]) => text !== undefined).map(([name, text]) => [name, toHeader(text)]),
    ),
  };
  return new Promise((resolve) => {
    const fail = ({ message }) => resolve({ status: 0, headers: {}, text: message });
    const outgoing = request(client.url, options, (response) => {
      const { statusCode: status, headers } = response;
      buffer(response).then((bytes) => {
        const isPacked = headers['content-encoding'] === 'gzip' && bytes.length > 0;
        resolve({ status, headers, text: String(isPacked ? gunzipSync(bytes) : bytes) });
      }, fail);
    });
    outgoing.on('upgrade', ({ statusCode: status, headers }, socket) => {
      socket.destroy();
      resolve({ status, headers, text: '' });
    });
    outgoing.on('timeout', () => outgoing.destroy(new Error('It hung')));
    outgoing.on('error', fail).end(body === undefined ? undefined : Buffer.from(body));
  });
}
