import { once } from 'node:events';
import { SOCKET_LIMITS } from '@coldspot/contracts';
import { eventually, Socket } from '@coldspot/testing';
import fc from 'fast-check';
import { brief, faultInRefusal } from './judge';
import { leaksIn } from './secrets';
import { awkwardNumber, awkwardText, wrongType } from './values';
import { HANG_MS, toJson } from './wire';

/** With a ping after each, these stay under the limit that closes a flooding socket. */
const FRAMES_A_SOCKET = SOCKET_LIMITS.frames / 2 - 2;

const TOO_LARGE = 1009;
const NOT_UTF8 = 1007;

export function awkwardFrame(locationId) {
  const anything = fc.oneof(wrongType, awkwardNumber, awkwardText);
  const type = fc.constantFrom('subscribe', 'subscribe', 'unsubscribe', 'ping');
  const room = fc.oneof(anything, fc.constantFrom(locationId, 2 ** 31 - 1));
  const json = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type, data: fc.record({ locationId: room }) }) },
    fc.record({ type, data: anything }),
    fc.record({ type: anything, data: fc.constant({ locationId }) }),
    anything,
  );
  const bytes = fc.oneof(
    { weight: 8, arbitrary: json.map(toJson) },
    awkwardText,
    fc.uint8Array(),
    fc.constant('['.repeat(2000) + ']'.repeat(2000)),
  );
  return fc.record({ bytes: bytes.map((each) => Buffer.from(each)), binary: fc.boolean() });
}

/** Sends frames in turn. After each, the socket answers a ping, or has closed for a stated reason. */
async function faultsOnOneSocket(reader, frames) {
  const faults = [];
  const sockets = [await Socket.open(reader.client)];
  for (const { bytes, binary } of frames) {
    const socket = sockets.at(-1);
    const pong = once(socket.raw, 'pong', { signal: AbortSignal.timeout(HANG_MS) });
    socket.raw.send(bytes, { binary });
    socket.raw.ping();
    const code = await Promise.race([socket.closed, pong.then(() => undefined)]);
    if (code === undefined) continue;
    const isText = Buffer.from(String(bytes)).equals(bytes);
    const due = bytes.length > SOCKET_LIMITS.frameBytes ? TOO_LARGE : !isText && NOT_UTF8;
    if (code !== due) faults.push(`closed with ${code} after ${brief(String(bytes))}`);
    sockets.push(await Socket.open(reader.client));
  }

  const last = sockets.at(-1);
  const pongs = last.all('pong').length;
  last.send('ping');
  await eventually(() => expect(last.all('pong').length).toBeGreaterThan(pongs), HANG_MS);
  await last.close();

  for (const { type, data } of sockets.flatMap((socket) => socket.frames)) {
    const problems = leaksIn(JSON.stringify(data), { ...reader, url: '' });
    if (type === 'error') {
      const hasFailed = ['internal', 'unavailable'].includes(data.code);
      problems.push(hasFailed ? 'a failure of the server' : faultInRefusal(data));
    }
    faults.push(...problems.filter(Boolean).map((fault) => `${fault}: ${brief(data)}`));
  }
  return faults;
}

export async function faultsInFrames(reader, frames) {
  const faults = [];
  for (let from = 0; from < frames.length; from += FRAMES_A_SOCKET) {
    faults.push(...(await faultsOnOneSocket(reader, frames.slice(from, from + FRAMES_A_SOCKET))));
  }
  return faults;
}
