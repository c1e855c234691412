import {
  eachPage,
  parkedEvents,
  type ParkedEventView,
  type ServiceName,
} from '@coldspot/contracts';
import type { CallClient } from '../calls/call-client';

const PARKED_USAGE = 'parked [list | replay [id] | discard <id>]';

interface Parked extends ParkedEventView {
  service: ServiceName;
}

async function parkedIn(calls: CallClient, service: ServiceName): Promise<Parked[]> {
  const found: Parked[] = [];
  const pages = eachPage((cursor) => calls.send(parkedEvents(service).list, { cursor }));
  for await (const items of pages) found.push(...items.map((item) => ({ ...item, service })));
  return found;
}

/**
 * Lists, replays or discards the parked events of these services, oldest first, and prints a line
 * for each. Returns what went wrong, if anything did. A service that is down holds up no other.
 */
export async function runParkedCommand(
  calls: CallClient,
  services: readonly ServiceName[],
  [action = 'list', id]: (string | undefined)[],
  print: (line: string) => void,
): Promise<string[]> {
  const isKnown = ['list', 'replay'].includes(action) || (action === 'discard' && id);
  if (!isKnown) return [`Use: ${PARKED_USAGE}`];

  const faults: string[] = [];
  const lists = services.map((service) =>
    parkedIn(calls, service).catch(() => {
      faults.push(`${service} did not answer, so its parked events are left out.`);
      return [];
    }),
  );
  const events = (await Promise.all(lists))
    .flat()
    .filter((event) => id === undefined || event.id === id)
    .sort((a, b) => a.occurredAt.localeCompare(b.occurredAt));
  if (events.length === 0 && id) faults.push(`No event with the id ${id} is parked.`);
  if (events.length === 0 && faults.length === 0) print('No events are parked.');

  for (const event of events) {
    const { replay, discard } = parkedEvents(event.service);
    const label = [event.id, event.service, event.name, event.occurredAt].join('  ');
    if (action === 'list') {
      print(`${label}  ${event.error}`);
    } else if (action === 'discard') {
      await calls.send(discard, { id: event.id });
      print(`${label}  discarded`);
    } else {
      const { error } = await calls.send(replay, { id: event.id });
      if (error === null) print(`${label}  replayed`);
      else faults.push(`${label}  failed again: ${error}`);
    }
  }
  return faults;
}
