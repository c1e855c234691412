import { accountEvents, giftEvents, type GiftReceived } from '@coldspot/contracts';
import { type EventContext, Listens, type Work } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { User } from './user.entity';

export async function makeMember({ db, emit }: Work, userId: string): Promise<void> {
  const notYet = { id: userId, isCommunityMember: false };
  const { affected } = await db.update(User, notYet, { isCommunityMember: true });
  if (affected) await emit(accountEvents.joined, { userId });
}

@Injectable()
export class MembershipListeners {
  /** So that a payer who never comes back from the payment form is a member all the same. */
  @Listens(giftEvents.giftReceived)
  admitGiver({ userId }: GiftReceived, work: EventContext): Promise<void> {
    return makeMember(work, userId);
  }
}
