import { join } from 'node:path';
import { OwnStack } from '@coldspot/testing';
import { median } from './figures';
import { manyAccounts } from './support/accounts';
import { startBaseline } from './support/baseline';
import { collectGarbage } from './support/collect-garbage';
import { Crowd } from './support/crowd';
import { cpuMilliseconds, pidOf, residentBytes, sum } from './support/processes';
import { atMost, printTargets } from './support/targets';

const SOCKETS = 5000;
/** They come first and talk a while, so that compiled code is not counted as memory of sockets. */
const EARLY = 200;
const WARM_UP = { bursts: 25, size: 10, everyMs: 120 };
const ROUNDS = 5;
const WORKS = [
  { name: '2 messages a second', talk: { bursts: 10, size: 1, everyMs: 500 }, target: 1 },
  { name: 'Bursts of 20', talk: { bursts: 1, size: 20, everyMs: 1000 }, target: 1 / 3 },
];

let stack, baseline;
let sides = [];

beforeAll(async () => {
  stack = await OwnStack.start();
  baseline = await startBaseline(stack, 'socket-io.mjs');
  const programs = ['gateway', 'chat'].map((name) => ({
    pid: pidOf(stack, name),
    log: join(stack.dataDir, `logs/${name}.log`),
  }));
  sides = [
    { crowd: new Crowd(stack.url, 'coldspot'), programs },
    { crowd: new Crowd(baseline.url, 'socket.io'), programs: [baseline] },
  ];
});
afterAll(async () => {
  for (const { crowd } of sides) crowd.leave();
  await baseline?.stop();
  await stack.stop();
});

async function memoryInUse(programs) {
  for (const program of programs) await collectGarbage(program);
  return sum(programs.map(({ pid }) => residentBytes(pid)));
}

async function fillRoom({ crowd, programs }, cookies) {
  await crowd.join(cookies.slice(0, EARLY));
  await crowd.talk(WARM_UP);
  const before = await memoryInUse(programs);
  await crowd.join(cookies.slice(EARLY));
  await crowd.talk({ bursts: 2, size: 1, everyMs: 500 });
  return { kilobytes: ((await memoryInUse(programs)) - before) / (SOCKETS - EARLY) / 1000 };
}

async function round({ crowd, programs }, talk) {
  const times = () => [
    sum(programs.map(({ pid }) => cpuMilliseconds(pid))),
    cpuMilliseconds(crowd.pid),
  ];
  const before = times();
  const heard = await crowd.talk(talk);
  const [cpu, clientCpu] = times().map((ms, at) => (1000 * (ms - before[at])) / heard.deliveries);
  return { ...heard, cpu, clientCpu };
}

function rowsOf({ name, target }, results) {
  const row = (what, field, unit, over = median) => {
    const [ours, baseline] = results.map((rounds) => over(rounds.map((each) => each[field])));
    return { work: `${name}: ${what}`, ours, baseline, unit };
  };
  const lost = row('deliveries', 'lost', 'lost', sum);
  return [
    { ...lost, target: { text: 'None lost', holds: lost.ours === 0 } },
    row('median delay', 'p50', 'ms'),
    atMost(target, row('p99 delay', 'p99', 'ms')),
    atMost(target, row('CPU a delivery', 'cpu', 'µs')),
    row("the load generator's CPU a delivery", 'clientCpu', 'µs'),
  ];
}

test('one room of 5,000 sockets, against Socket.IO', async () => {
  const cookies = (await manyAccounts(stack, SOCKETS)).map(({ cookie }) => cookie);
  const [ours, theirs] = [await fillRoom(sides[0], cookies), await fillRoom(sides[1], cookies)];
  const memory = { ours: ours.kilobytes, baseline: theirs.kilobytes, unit: 'kB' };
  const rows = [atMost(0.5, { work: '5,000 sockets: memory a socket', ...memory })];

  for (const work of WORKS) {
    const results = [[], []];
    for (let count = 0; count < ROUNDS; count++) {
      for (const [at, side] of sides.entries()) results[at].push(await round(side, work.talk));
    }
    rows.push(...rowsOf(work, results));
  }
  printTargets(rows);
});
