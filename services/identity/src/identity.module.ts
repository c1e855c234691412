import { Module } from '@nestjs/common';
import { AccountHandlers } from './accounts/account.handlers';
import { RegistrationHandlers } from './accounts/registration.handlers';
import { Passwords } from './credentials/passwords';
import { PasswordResetHandlers } from './password-resets/password-reset.handlers';
import { SessionHandlers } from './sessions/session.handlers';

@Module({
  controllers: [AccountHandlers, RegistrationHandlers, SessionHandlers, PasswordResetHandlers],
  providers: [Passwords],
})
export class IdentityModule {}
