import { Module } from '@nestjs/common';
import { AccountMailListeners } from './mail/account-mail.listeners';
import { MailComposer } from './mail/mail-composer';
import { MailQueue } from './mail/mail-queue';
import { MailTransport } from './mail/mail-transport';

@Module({ providers: [AccountMailListeners, MailComposer, MailQueue, MailTransport] })
export class NotificationsModule {}
