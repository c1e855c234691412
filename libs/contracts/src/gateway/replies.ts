import { defineEvents } from '../core/events';
import { OneOf } from '../core/fields';
import { SERVICE_NAMES, type ServiceName } from '../core/services';

class Sender {
  @OneOf(SERVICE_NAMES) service!: ServiceName;
}

/** For work in the background that changes what `shared` calls answer, and that someone is watching. */
export const replyBroadcasts = defineEvents('gateway', { repliesOutdated: Sender });
