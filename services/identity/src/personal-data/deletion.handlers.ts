import { accountEvents, type DeleteAccountInput, ownAccount } from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { lockUser } from '../accounts/find-user';
import { assertNotLastAdmin } from '../accounts/last-admin';
import { User } from '../accounts/user.entity';
import { Passwords } from '../credentials/passwords';

@Controller()
export class DeletionHandlers {
  constructor(private readonly passwords: Passwords) {}

  /** Every other row of identity's goes with the account's, by its foreign key. */
  @Handles(ownAccount.remove)
  async remove(
    { password }: DeleteAccountInput,
    { db, caller, emit, refreshCaller }: Context<typeof ownAccount.remove>,
  ): Promise<void> {
    const user = await lockUser(db, caller.id);
    await this.passwords.confirm(user, password, 'password');
    await assertNotLastAdmin(db, user);
    await db.delete(User, user.id);
    await emit(accountEvents.deleted, { userId: user.id });
    refreshCaller(user.id);
  }
}
