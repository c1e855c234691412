import { type JetStreamManager, NatsError } from 'nats';
import type { Bus } from '../nats/bus';
import { ensureEventStream, EVENT_STREAM } from './event-stream';

const NO_MESSAGE_FOUND = 10037;

async function* from(
  { streams }: JetStreamManager,
  subject: string,
  first: number,
): AsyncGenerator<[number, string]> {
  const request = { seq: first, next_by_subj: subject };
  try {
    for (;;) {
      const message = await streams.getMessage(EVENT_STREAM, request);
      yield [message.seq, message.string()];
      request.seq = message.seq + 1;
    }
  } catch (error) {
    if (!(error instanceof NatsError && error.api_error?.err_code === NO_MESSAGE_FOUND))
      throw error;
  }
}

/** Every published event that some service has yet to acknowledge, and a few more, oldest first. */
export async function unhandledEvents(bus: Bus): Promise<string[]> {
  const manager = await ensureEventStream(bus);
  const firstBySubject = new Map<string, number>();
  for await (const consumer of manager.consumers.list(EVENT_STREAM)) {
    const subject = consumer.config.filter_subject;
    if (!subject || consumer.num_pending + consumer.num_ack_pending === 0) continue;
    const first = consumer.ack_floor.stream_seq + 1;
    firstBySubject.set(subject, Math.min(first, firstBySubject.get(subject) ?? first));
  }
  const events: [number, string][] = [];
  for (const [subject, first] of firstBySubject) {
    for await (const event of from(manager, subject, first)) events.push(event);
  }
  return events.sort(([a], [b]) => a - b).map(([, json]) => json);
}
