import { SERVICE_NAMES } from '@coldspot/contracts';
import type { Settings } from '../settings';
import { withBus, withCalls } from '../stack/attach';
import { print, Problem } from '../terminal';

export async function parked(settings: Settings, action: string, id?: string): Promise<void> {
  if (action === 'discard' && !id) {
    throw new Problem('Name the event to discard. `coldspot parked` lists their ids.');
  }
  const { runParkedCommand } = await import('../stack/call-client');
  const faults = await withBus(settings, SERVICE_NAMES, (connections) =>
    withCalls(connections, (calls) => runParkedCommand(calls, SERVICE_NAMES, [action, id], print)),
  );
  if (faults.length > 0) throw new Problem(faults.join('\n'));
}
