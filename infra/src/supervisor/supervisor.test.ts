import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { accounts, site } from '@coldspot/contracts';
import { eventually, OwnStack } from '@coldspot/testing';

const REPLICAS = 'gateway=2';
let stack: OwnStack;
let port: number;

beforeAll(async () => {
  stack = await OwnStack.start({ REPLICAS });
  port = Number(new URL(stack.url).port);
});
afterAll(() => stack.stop());

const pids = (): number[] => stack.state.processes.map(({ pid }) => pid);
const stateOf = (pid: number): string =>
  spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim();
const living = (ids: number[]): number[] => ids.filter((pid) => /^[^Z]/.test(stateOf(pid)));
const gateways = () => stack.state.processes.filter(({ name }) => name === 'gateway');

test('the site answers while one of two gateways is dead, which then returns on its port', async () => {
  const [first, second] = gateways();
  process.kill(first.pid, 'SIGKILL');
  for (let request = 0; request < 10; request++) await stack.visitor().call(site.config);
  await eventually(async () => {
    expect(gateways()).toEqual([{ ...first, pid: expect.any(Number) }, second]);
    expect(gateways()[0].pid).not.toBe(first.pid);
  });
});

test('with no gateway, nginx answers 503 in the shape of the API', async () => {
  stack.signal('gateway', 'SIGKILL');
  const { status, body } = await stack.visitor().request(site.config);
  expect({ status, code: body.code }).toEqual({ status: 503, code: 'unavailable' });
  await eventually(() => stack.visitor().call(site.health));
});

test.each(['nginx', 'postgres'])('%s is started again after it is killed', async (name) => {
  await stack.crash(name);
  const client = await eventually(() => stack.user());
  expect(await client.call(accounts.current)).toMatchObject({ id: client.user.id });
});

test('a start after kill -9 ends the leftovers, spares a process that reuses an id, and keeps the data', async () => {
  const client = await stack.user();
  const leftovers = pids();
  const { supervisorPid } = stack.state;
  process.kill(supervisorPid, 'SIGKILL');
  // Its workers live on, and hold the port.
  stack.signal('nginx', 'SIGKILL');
  await eventually(async () => expect(living([supervisorPid])).toEqual([]));

  const bystander = spawn('sleep', ['600'], { detached: true, cwd: stack.dataDir });
  try {
    writeFileSync(join(stack.dataDir, `run/children/${bystander.pid}`), 'long-ago SIGTERM');
    writeFileSync(join(stack.dataDir, `run/lock/${bystander.pid}_long-ago`), '');
    await stack.restart({ REPLICAS });

    expect(living([...leftovers, bystander.pid!])).toEqual([bystander.pid]);
    expect((await stack.signIn(client.user.email, client.password)).user.id).toBe(client.user.id);
  } finally {
    bystander.kill();
  }
});

test('SIGINT stops every process', async () => {
  const all = [...pids(), stack.state.supervisorPid];
  process.kill(stack.state.supervisorPid, 'SIGINT');
  await eventually(async () => expect(living(all)).toEqual([]));
  expect(existsSync(join(stack.dataDir, 'stack.json'))).toBe(false);
});

test('a start fails when another site takes its port before nginx has', async () => {
  await stack.halt();
  stack.output = '';
  const outcome = stack.restart().then(() => stack.output, String);
  await eventually(() => expect(stack.output).toContain('Starting the servers'));
  const other = createServer((_, response) => response.end()).listen(port, '127.0.0.1');
  try {
    await once(other, 'listening');
    expect(await outcome).toContain(`Port ${port} is already in use`);
  } finally {
    other.close();
  }
});
