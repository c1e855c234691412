import { sanctionEvents } from '@coldspot/contracts';
import type { Work } from '@coldspot/platform';
import { User } from '../accounts/user.entity';
import { Session } from '../sessions/session.entity';
import { Sanction } from './sanction.entity';

export type Step = Pick<Sanction, 'kind'> & Partial<Pick<Sanction, 'reason' | 'endsAt'>>;

const ACTIVE = {
  status: 'active',
  suspendedUntil: null,
  suspensionReason: null,
  banReason: null,
} as const;

function standingAfter(user: User, { kind, reason = null, endsAt = null }: Step): Partial<User> {
  switch (kind) {
    case 'warning':
      return {
        warningCount: user.warningCount + 1,
        lastWarningAt: new Date(),
        lastWarningReason: reason,
        hasUnreadWarning: true,
      };
    case 'suspension':
      return { status: 'suspended', suspendedUntil: endsAt, suspensionReason: reason };
    case 'ban':
      return { ...ACTIVE, status: 'banned', banReason: reason };
    case 'restoration':
      return ACTIVE;
  }
}

/** Changes a locked account's standing, records the step, and has its owner told. */
export async function impose({ db, emit }: Work, user: User, step: Step): Promise<void> {
  const userId = user.id;
  await db.update(User, userId, { ...standingAfter(user, step), version: user.version + 1 });
  if (step.kind === 'ban') await db.delete(Session, { userId });
  const { id } = await db.save(db.create(Sanction, { userId, ...step }));
  await emit(sanctionEvents.sanctioned, { sanctionId: id, userId, kind: step.kind });
}
