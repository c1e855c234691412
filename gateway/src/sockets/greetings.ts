import { type Caller, CHAT_LIMITS, GLOBAL_ROOM, messages, rooms } from '@coldspot/contracts';
import { CallClient } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { Batches } from './batches';
import { Frames } from './frames';

export interface Greeting {
  frames: Frames;
  /** The newest message in it, which must not be sent a second time. */
  knownUpTo: number;
}

/** The first frame that a socket gets in a room. */
@Injectable()
export class Greetings {
  /** Global chat reads the same for every account that blocks nobody. */
  private readonly shared = new Batches((callers: Caller[]) => this.recent(callers[0] ?? null));

  constructor(private readonly calls: CallClient) {}

  /** Throws if the caller may not enter. */
  async for(room: number, caller: Caller | null): Promise<Greeting> {
    if (room === GLOBAL_ROOM) {
      return caller && !caller.blockedIds?.length ? this.shared.join(caller) : this.recent(caller);
    }
    await this.calls.send(rooms.enter, { locationId: room }, { caller });
    return { frames: Frames.of({ type: 'subscribed', data: { locationId: room } }), knownUpTo: 0 };
  }

  private async recent(caller: Caller | null): Promise<Greeting> {
    const limit = CHAT_LIMITS.recentMessages;
    const { items } = await this.calls.send(messages.global, { limit }, { caller });
    const frames = Frames.of({ type: 'recent_messages', data: items });
    return { frames, knownUpTo: items[0]?.id ?? 0 };
  }
}
