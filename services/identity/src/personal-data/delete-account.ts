import { accountEvents, type ownAccount } from '@coldspot/contracts';
import type { Context } from '@coldspot/platform';
import { assertNotLastAdmin } from '../accounts/last-admin';
import { User } from '../accounts/user.entity';

/** For a locked account. Every other row of identity's goes with it, by its foreign key. */
export async function deleteAccount(
  user: User,
  { db, emit, refreshCaller }: Context<typeof ownAccount.remove>,
): Promise<void> {
  await assertNotLastAdmin(db, user);
  await db.delete(User, user.id);
  await emit(accountEvents.deleted, { userId: user.id });
  refreshCaller(user.id);
}
