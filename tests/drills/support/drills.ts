import { setTimeout as delay } from 'node:timers/promises';
import { accounts, auth, SERVICE_NAMES, site } from '@coldspot/contracts';
import { eventually, metric } from '@coldspot/testing';
import { Client as Postgres } from 'pg';
import { type Drill, type Ground, needing } from './drill';
import { processesOf, replicasOf, restartInTurn, whileFrozen, whileKilled } from './faults';

const LONG_OUTAGE_MS = 40_000;

/** What an operator sees of it, and what must hold meanwhile, beside the load's own results. */
async function expectOutage(name: string, { stack, scene, expectOnlyDown }: Ground): Promise<void> {
  await expectOnlyDown(needing(name));
  if (SERVICE_NAMES.some((service) => service === name)) {
    const { body } = await scene.visitor.request(site.health).expect(503);
    expect(body.message).toBe(`Not ready: ${name}`);
  }
  if (['nats', 'postgres', 'redis'].includes(name)) {
    const program = name === 'postgres' ? 'chat' : 'gateway';
    await eventually(async () =>
      expect(await metric(stack, program, `coldspot_${name}_up`)).toBe(0),
    );
  }
  if (name === 'redis') {
    const replicas = stack.atEachGateway(await stack.user());
    for (const client of replicas) await client.call(accounts.current);
    await replicas[0].call(auth.signOut);
    for (const client of replicas) await client.request(accounts.current).expect(401);
  }
}

export const kill = (name: string): Drill => ({
  title: `kill -9 of ${name} fails only what needs it, and loses nothing`,
  mayFail: needing(name),
  mayCutReplies: name === 'media' || name === 's3',
  ends: [name],
  run: (ground) => {
    const pids = replicasOf(ground.stack, name).map(({ pid }) => pid);
    return whileKilled(ground.stack, pids, () => expectOutage(name, ground));
  },
});

export const freeze = (name: string): Drill => ({
  title: `a frozen ${name} fails only what needs it, and hangs no request`,
  mayFail: needing(name),
  ends: [],
  run: async (ground) =>
    whileFrozen(await processesOf(ground.stack, name), () => expectOutage(name, ground)),
});

export const killOneGateway: Drill = {
  title: 'kill -9 of a gateway leaves the other serving everything',
  mayFail: needing('nats'),
  mayCutReplies: true,
  ends: ['gateway'],
  run: ({ stack, load }) =>
    whileKilled(stack, [replicasOf(stack, 'gateway')[0].pid], async () => {
      // Only the requests that it held may fail, and by the end of one round they have.
      await load.round();
      for (let count = 0; count < 3; count++) {
        expect(new Set(Object.values(await load.round()))).toEqual(new Set(['ok']));
      }
    }),
};

export const longNatsOutage: Drill = {
  title: 'a 40-second outage of NATS ends no program',
  mayFail: needing('nats'),
  ends: ['nats'],
  run: (ground) =>
    whileKilled(ground.stack, [replicasOf(ground.stack, 'nats')[0].pid], async () => {
      await Promise.all([expectOutage('nats', ground), delay(LONG_OUTAGE_MS)]);
      await expectOutage('nats', ground);
    }),
};

export const freezeHoldingLock: Drill = {
  title: 'a service that freezes inside a transaction loses its locks',
  mayFail: needing('chat'),
  ends: [],
  run: async ({ stack }) => {
    const chatSessions = (condition: string) =>
      stack.sql(`SELECT FROM pg_stat_activity WHERE usename = 'coldspot_chat' AND ${condition}`);
    const blocker = new Postgres(stack.state.databaseUrl);
    await blocker.connect();
    await blocker.query('BEGIN; SELECT FROM chat.rooms FOR UPDATE');
    await eventually(async () =>
      expect(await chatSessions("wait_event_type = 'Lock'")).toHaveLength(1),
    );
    await whileFrozen(await processesOf(stack, 'chat'), async () => {
      await blocker.end();
      const takeLock = () => stack.sql('SELECT FROM chat.rooms FOR UPDATE NOWAIT');
      await eventually(() => expect(takeLock()).rejects.toThrow('could not obtain lock'));
      await eventually(takeLock, 120_000);
    });
  },
};

export const rollingRestart = (names: readonly string[]): Drill => ({
  title: `a rolling restart of ${names.join(', ')} fails no request`,
  mayFail: [],
  ends: [...names],
  run: async ({ stack }) => {
    for (const name of names) await restartInTurn(stack, name);
  },
});
