import type { EntityManager } from 'typeorm';
import { EmailChange } from '../email-changes/email-change.entity';
import { ResetToken } from '../password-resets/reset-token.entity';

/** A link that was mailed under an old password or address must not outlive it. */
export async function endMailedLinks(db: EntityManager, userId: string): Promise<void> {
  await db.delete(ResetToken, { userId });
  await db.update(EmailChange, { userId, state: 'open' }, { state: 'cancelled', tokenHash: null });
}
