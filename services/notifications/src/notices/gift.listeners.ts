import { giftEvents, type GiftReceived } from '@coldspot/contracts';
import { type EventContext, Listens } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { dollars } from '../words/facts';
import { Notifier } from './notifier';

@Injectable()
export class GiftListeners {
  constructor(private readonly notifier: Notifier) {}

  @Listens(giftEvents.giftReceived)
  thank({ userId, amountCents, frequency }: GiftReceived, work: EventContext): Promise<void> {
    return this.notifier.tell(work, userId, {
      kind: `gifts.${frequency}`,
      topic: 'gifts',
      link: '/profile#giving',
      facts: { amount: dollars(amountCents) },
    });
  }
}
