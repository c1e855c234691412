import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { AckPolicy, type ConsumerMessages, type JsMsg, nanos } from 'nats';
import { isOutage } from '../calls/to-api-error';
import type { Bus } from '../nats/bus';
import { log, traces } from '../program/log';
import { Loop } from '../program/loop';
import type { EventInbox } from './event-inbox';
import { ensureEventStream, EVENT_STREAM, type EventMessage, eventSubject } from './event-stream';

const ATTEMPTS_BEFORE_PARKING = 5;
const LONGEST_RETRY_MS = 5000;
/** After this long, an event that a dead replica took goes to another. */
const ACK_WAIT_MS = 10_000;

/** One durable JetStream consumer for each event that the service listens to. Replicas share them. */
export class EventConsumers implements OnApplicationBootstrap, OnModuleDestroy {
  private loops: Loop[] = [];
  private readonly feeds = new Set<ConsumerMessages>();
  private stopping = false;

  constructor(
    private readonly service: string,
    private readonly bus: Bus,
    private readonly inbox: EventInbox,
  ) {}

  onApplicationBootstrap(): void {
    this.loops = this.inbox
      .eventNames()
      .map((name) => new Loop(`Consuming ${name}`, 1000, () => this.consume(name)));
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    for (const feed of this.feeds) feed.stop();
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private async consume(eventName: string): Promise<void> {
    const durable = `${this.service}_${eventName.replaceAll('.', '_')}`;
    const manager = await ensureEventStream(this.bus);
    await manager.consumers.add(EVENT_STREAM, {
      durable_name: durable,
      filter_subject: eventSubject(eventName),
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT_MS),
    });
    const consumer = await manager.jetstream().consumers.get(EVENT_STREAM, durable);
    const feed = await consumer.consume({
      max_messages: 20,
      idle_heartbeat: 2000,
      abort_on_missing_resource: true,
    });
    this.feeds.add(feed);
    if (this.stopping) feed.stop();
    try {
      for await (const delivery of feed) await this.handle(delivery);
    } finally {
      feed.stop();
      this.feeds.delete(feed);
    }
  }

  private handle(delivery: JsMsg): Promise<void> {
    const message = delivery.json<EventMessage>();
    return traces.run(message.trace ?? { requestId: message.id }, async () => {
      try {
        await this.inbox.apply(message);
        delivery.ack();
      } catch (err) {
        const attempts = delivery.info.deliveryCount;
        // An outage is no fault of the event's, so it waits for as long as that lasts.
        if (attempts >= ATTEMPTS_BEFORE_PARKING && !isOutage(err)) {
          await this.inbox.park(message, err);
          delivery.term();
        } else {
          if (attempts === 1) log.warn({ err }, `Will try a ${message.name} event again`);
          delivery.nak(Math.min(250 * 2 ** attempts, LONGEST_RETRY_MS));
        }
      }
    });
  }
}
