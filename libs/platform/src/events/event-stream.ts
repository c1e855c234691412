import { DAY_MS } from '@coldspot/contracts';
import { type JetStreamManager, nanos, NatsError, StorageType } from 'nats';
import type { Bus } from '../nats/bus';
import type { Trace } from '../program/log';

export const EVENT_STREAM = 'EVENTS';

/** How long a service may be away and still catch up. */
export const EVENTS_KEPT_DAYS = 30;

const STREAM_NOT_FOUND = 10059;

export interface EventMessage {
  id: string;
  name: string;
  payload: object;
  occurredAt: string;
  trace?: Trace;
}

export const eventSubject = (name: string): string => `events.${name}`;

/** Creates the stream unless it exists, so an operator's changes to it, such as replicas, stay. */
export async function ensureEventStream(bus: Bus): Promise<JetStreamManager> {
  const manager = await bus.connection.jetstreamManager({ checkAPI: false });
  try {
    await manager.streams.info(EVENT_STREAM);
  } catch (error) {
    if (!(error instanceof NatsError && error.api_error?.err_code === STREAM_NOT_FOUND))
      throw error;
    await manager.streams.add({
      name: EVENT_STREAM,
      subjects: [eventSubject('>')],
      storage: StorageType.File,
      max_age: nanos(EVENTS_KEPT_DAYS * DAY_MS),
    });
  }
  return manager;
}
