import { type DeleteAccountInput, ownAccount } from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { lockUser } from '../accounts/find-user';
import { Passwords } from '../credentials/passwords';
import { deleteAccount } from './delete-account';

@Controller()
export class DeletionHandlers {
  constructor(private readonly passwords: Passwords) {}

  @Handles(ownAccount.remove)
  async remove(
    { password }: DeleteAccountInput,
    context: Context<typeof ownAccount.remove>,
  ): Promise<void> {
    const user = await lockUser(context.db, context.caller.id);
    await this.passwords.confirm(user, password, 'password');
    await deleteAccount(user, context);
  }
}
