import { accounts } from '@coldspot/contracts';
import type { Settings } from '../settings';
import { messageOf, note, print } from '../terminal';
import { withCalls } from './attach';
import { loadSecrets, recall, remember } from './data-folder';
import type { BusAccess } from './stack-file';

const PASSWORD_LENGTH = 16;
const UNFINISHED = 'unfinished';

function samplePassword({ DATA_DIR, PASSWORD_MIN_LENGTH }: Settings): string {
  // The length is kept, because the accounts outlive a change of the setting.
  const kept = recall(DATA_DIR, 'demoPasswordLength');
  const length = typeof kept === 'number' ? kept : Math.max(PASSWORD_LENGTH, PASSWORD_MIN_LENGTH);
  if (kept !== length) remember(DATA_DIR, 'demoPasswordLength', length);
  return ''.padEnd(length, loadSecrets(DATA_DIR)('demo'));
}

/** Adds what is missing of the sample community, and remembers its sign-ins. */
export async function addSamples(settings: Settings, connections: BusAccess): Promise<void> {
  note('Adding the sample community…');
  remember(settings.DATA_DIR, 'demo', UNFINISHED);
  const { seedDemo } = await import('../demo/seed-demo');
  const signIns = await withCalls(connections, (calls, streams) =>
    seedDemo(calls, samplePassword(settings), streams),
  );
  const lines = signIns.map(({ email, role }) => `${email.padEnd(32)} ${role}`);
  remember(settings.DATA_DIR, 'demo', lines);
}

/** Fills an empty database once, or finishes doing so. The site is of use without it, so it only warns. */
export async function offerSamples(settings: Settings, connections: BusAccess): Promise<void> {
  const state = recall(settings.DATA_DIR, 'demo');
  const isEmpty = async (): Promise<boolean> =>
    (await withCalls(connections, (calls) => calls.send(accounts.countReal, {}))).count === 0;
  try {
    if (state === UNFINISHED || (state === undefined && (await isEmpty()))) {
      await addSamples(settings, connections);
    }
  } catch (error) {
    note(`The sample community is unfinished; the next start adds the rest. ${messageOf(error)}`);
  }
}

export function printSampleSignIns(settings: Settings): void {
  const lines = recall(settings.DATA_DIR, 'demo');
  if (!Array.isArray(lines)) return;
  print(`Sample accounts, all with the password ${samplePassword(settings)}`);
  for (const line of lines) print(`  ${String(line)}`);
}
