import { messages, PROGRAM_NAMES, site } from '@coldspot/contracts';
import { eventually, metric, OwnStack, Socket, uniqueWord } from '@coldspot/testing';
import { ACTIVITIES } from './activities';
import { Load } from './load';
import { type Scene, setScene } from './scene';

const DRILL_LIMIT_MS = 280_000;
const EVERYTHING = Object.keys(ACTIVITIES);

/** The table "What survives what": the activities that cannot do without a process. */
export function needing(name: string): string[] {
  if (name === 'nats' || name === 'postgres') return EVERYTHING;
  return EVERYTHING.filter((activity) => ACTIVITIES[activity].needs.includes(name));
}

export interface Ground {
  stack: OwnStack;
  scene: Scene;
  load: Load;
  /** Waits until these activities answer 503, and all the others succeed. */
  expectOnlyDown: (activities: string[]) => Promise<void>;
}

export interface Drill {
  title: string;
  /** The activities that may answer 503 at some point. No other may fail even once. */
  mayFail: string[];
  /** A reply that is on its way breaks off when its sender dies. */
  mayCutReplies?: boolean;
  /** The processes that it ends. Every other must be the same one afterwards. */
  ends: string[];
  run: (ground: Ground) => Promise<void>;
}

async function expectWholeAgain({ stack, scene, expectOnlyDown }: Ground): Promise<void> {
  await eventually(async () => {
    for (const { name, port } of stack.state.processes) {
      if (!PROGRAM_NAMES.some((program) => program === name)) continue;
      expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);
    }
    await scene.visitor.call(site.health);
    expect(await metric(stack, 'gateway', 'coldspot_redis_up')).toBe(1);
  });
  await expectOnlyDown([]);
}

/** A socket that stayed open must still get messages. One that was closed must be able to return. */
async function expectLiveChat({ member }: Scene, earlier: Socket): Promise<void> {
  const isOpen = earlier.raw.readyState === earlier.raw.OPEN;
  const socket = isOpen ? earlier : await Socket.open(member);
  await socket.waitFor('recent_messages');
  const { id } = await member.call(messages.sendGlobal, { message: uniqueWord() });
  await socket.waitFor('new_message', (message) => message.id === id);
  await socket.close();
}

async function perform(stack: OwnStack, scene: Scene, drill: Drill): Promise<void> {
  const bystanders = () => stack.state.processes.filter(({ name }) => !drill.ends.includes(name));
  const before = bystanders();
  const socket = await Socket.open(scene.member);
  const load = new Load(scene);
  const expectOnlyDown = (down: string[]) => {
    const expected = EVERYTHING.map((name) => [name, down.includes(name) ? 'unavailable' : 'ok']);
    return eventually(async () => expect(await load.round()).toEqual(Object.fromEntries(expected)));
  };
  const ground = { stack, scene, load, expectOnlyDown };
  try {
    await expectOnlyDown([]);
    await drill.run(ground);
    await expectWholeAgain(ground);
    await expectLiveChat(scene, socket);
  } finally {
    socket.raw.terminate();
    await load.stop();
  }

  const excused = ['unavailable', ...(drill.mayCutReplies ? ['cut off'] : [])];
  const failures = load.attempts.filter(
    ({ activity, outcome }) =>
      outcome !== 'ok' && !(drill.mayFail.includes(activity) && excused.includes(outcome)),
  );
  expect(failures).toEqual([]);
  await load.expectKept();
  expect(bystanders()).toEqual(before);
  for (const name of PROGRAM_NAMES) {
    expect((await metric(stack, name, 'coldspot_parked_events')) ?? 0).toBe(0);
  }
  if (process.env.DRILL_FIGURES) {
    const refused = load.attempts.filter(({ outcome }) => outcome !== 'ok').length;
    const figures = `${load.attempts.length} attempts, ${refused} failed, slowest ${Math.round(load.slowest)} ms`;
    process.stdout.write(`${drill.title}: ${figures}\n`);
  }
}

/** Runs drills one after another, on one stack of their own that has two of each named program. */
export function runDrills(doubled: readonly string[], drills: Drill[]): void {
  let stack: OwnStack, scene: Scene;
  beforeAll(async () => {
    stack = await OwnStack.start({ REPLICAS: doubled.map((name) => `${name}=2`).join(',') });
    scene = await setScene(stack);
  });
  afterAll(() => stack.stop());
  for (const drill of drills) it(drill.title, () => perform(stack, scene, drill), DRILL_LIMIT_MS);
}
