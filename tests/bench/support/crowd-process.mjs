// The people in one room, in a process of their own. It posts their messages too, so that one clock
// times both ends. `crowd.ts` starts it and gives it its orders.
import { Buffer } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { clientFrame, OPCODES, openLightSocket } from './light-socket.mjs';

const [port, protocol] = [Number(process.argv[2]), process.argv[3]];
const ARRIVING_AT_ONCE = 100;
const LOST_AFTER_MS = 10_000;
/** Comes before a message's number, and occurs nowhere else in a frame. */
const MARK = '~';
const TEXT = 'The ice is gone from the north bay, and the water is four degrees. Who is coming?';

const [MARK_BYTE, ZERO] = Buffer.from(`${MARK}0`);
const [JOIN, ALIVE] = ['40', '3'].map((text) => clientFrame(OPCODES.text, text));
const agent = new Agent({ keepAlive: true });
const cookies = [];
let round = null;

/** Each answers whether a frame says that the socket is now in the room. */
const HANDSHAKES = {
  coldspot: (socket, text) => text.startsWith('{"type":"recent_messages"'),
  'socket.io': (socket, text) => {
    if (text.startsWith('0')) socket.write(JOIN);
    if (text === '2') socket.write(ALIVE);
    return text.startsWith('40');
  },
};

function noteDelivery(person, bytes, start, end) {
  let at = start;
  while (at < end && bytes[at] !== MARK_BYTE) at++;
  if (at === end) return false;
  let number = 0;
  while (bytes[++at] >= ZERO) number = number * 10 + bytes[at] - ZERO;
  const slot = number * cookies.length + person;
  if (round.delays[slot] === Infinity) round.missing--;
  round.delays[slot] = performance.now() - round.sentAt[number];
  return true;
}

function enter(cookie) {
  const person = cookies.push(cookie) - 1;
  return new Promise((resolve) => {
    const socket = openLightSocket(port, cookie, (bytes, start, end) => {
      if (round && noteDelivery(person, bytes, start, end)) return;
      const text = bytes.toString('latin1', start, Math.min(end, start + 32));
      if (HANDSHAKES[protocol](socket, text)) resolve();
    });
  });
}

function post(number) {
  const clientId = randomUUID();
  const headers = {
    Cookie: cookies[number % cookies.length],
    'Content-Type': 'application/json',
    'Idempotency-Key': clientId,
  };
  const path = '/api/chat/messages';
  request({ host: '127.0.0.1', port, method: 'POST', path, headers, agent }, (response) => {
    if (response.resume().statusCode !== 201) throw new Error(`A post got ${response.statusCode}`);
  }).end(JSON.stringify({ message: `${MARK}${number} ${TEXT}`, clientId }));
}

const ORDERS = {
  async join(newcomers) {
    const arrive = async () => {
      while (newcomers.length > 0) await enter(newcomers.pop());
    };
    await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, arrive));
    return {};
  },

  /** Keeps to its timetable however slow the server is. Each message has another writer. */
  async talk({ bursts, size, everyMs }) {
    const deliveries = bursts * size * cookies.length;
    const delays = new Float64Array(deliveries).fill(Infinity);
    round = { delays, sentAt: [], missing: deliveries };
    const start = performance.now();
    for (let burst = 1; burst <= bursts; burst++) {
      for (let count = 0; count < size; count++) post(round.sentAt.push(performance.now()) - 1);
      await sleep(Math.max(0, start + burst * everyMs - performance.now()));
    }
    const deadline = performance.now() + LOST_AFTER_MS;
    while (round.missing > 0 && performance.now() < deadline) await sleep(20);
    const lost = round.missing;
    round = null;
    delays.sort();
    const [p50, p99] = [0.5, 0.99].map((share) => delays[Math.floor(share * deliveries)]);
    return { deliveries, lost, p50, p99 };
  },
};

process.on('message', async ({ order, input }) => process.send(await ORDERS[order](input)));
process.on('disconnect', () => process.exit());
