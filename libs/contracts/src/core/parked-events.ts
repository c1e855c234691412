import { defineCalls } from './calls';
import { Text, Time, Uuid } from './fields';
import { PageInput } from './paging';
import type { ServiceName } from './services';

export class ParkedEventRef {
  @Uuid() id!: string;
}

export class ParkedEventView extends ParkedEventRef {
  @Text() name!: string;
  @Time() occurredAt!: string;
  @Text() error!: string;
}

class ReplayView {
  /** Null when the event was applied. Otherwise it stays parked. */
  @Text({ nullable: true }) error!: string | null;
}

const SPECS = {
  list: {
    summary: 'The events that kept failing in this service',
    access: 'internal',
    input: PageInput,
    output: [ParkedEventView],
    paged: true,
  },
  replay: {
    summary: 'Apply a parked event again. Harmless to repeat.',
    access: 'internal',
    input: ParkedEventRef,
    output: ReplayView,
  },
  discard: {
    summary: 'Forget a parked event without applying it. Harmless to repeat.',
    access: 'internal',
    input: ParkedEventRef,
  },
} as const;

/** Calls that every service answers, through platform. */
export function parkedEvents(service: ServiceName): ReturnType<typeof defineCalls<typeof SPECS>> {
  return defineCalls(`${service}.parkedEvents`, SPECS);
}
