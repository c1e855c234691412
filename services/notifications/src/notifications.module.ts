import { Module } from '@nestjs/common';
import { AccountMailListeners } from './mail/account-mail.listeners';
import { MailComposer } from './mail/mail-composer';
import { MailPersonalData } from './mail/mail-personal-data';
import { MailQueue } from './mail/mail-queue';
import { MailTransport } from './mail/mail-transport';

@Module({
  providers: [AccountMailListeners, MailComposer, MailQueue, MailTransport, MailPersonalData],
})
export class NotificationsModule {}
