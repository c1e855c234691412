import {
  accounts,
  EMAIL_LINK_MINUTES,
  EmailChangeRef,
  emailChanges,
  parse,
  passwordResets,
  RESET_LINK_MINUTES,
} from '@coldspot/contracts';
import { CallClient } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { NotificationsSettings } from '../config';
import type { Letter } from './letter';
import type { Mail } from './mail.entity';

const greet = (firstName: string | null): string => (firstName ? `Hi ${firstName},` : 'Hi,');

/** The words of each kind of mail. Its one method for each kind is named after it. */
@Injectable()
export class MailComposer {
  constructor(
    private readonly calls: CallClient,
    private readonly settings: NotificationsSettings,
  ) {}

  compose(mail: Mail): Promise<Letter> {
    return this[mail.kind](mail);
  }

  private async welcome({ userId }: Mail): Promise<Letter> {
    const { email, firstName } = await this.calls.send(accounts.contact, { userId });
    return {
      to: email,
      subject: 'Welcome to Coldspot',
      paragraphs: [
        greet(firstName),
        'Your account is ready. The map shows where others swim, and what they found there.',
        'To share a spot of your own, join the community. It is free.',
      ],
      action: { label: 'Open the map', url: this.link('/') },
      footnote: 'Cold water can cause cold shock. Enter slowly, and go with someone.',
    };
  }

  private async passwordReset({ userId }: Mail): Promise<Letter> {
    const { email, firstName, token } = await this.calls.send(passwordResets.issueToken, {
      userId,
    });
    return {
      to: email,
      subject: 'Reset your Coldspot password',
      paragraphs: [
        greet(firstName),
        `Use this link to choose a new password. It works once, within ${RESET_LINK_MINUTES} minutes.`,
      ],
      action: { label: 'Choose a new password', url: this.link(`/reset-password?token=${token}`) },
      footnote: 'If you did not ask for this, ignore it: your password stays as it is.',
    };
  }

  /** Without the name: the address may be a stranger's, who should not be sent a user's words. */
  private async emailConfirmation({ topicId }: Mail): Promise<Letter> {
    const change = parse(EmailChangeRef, { changeId: topicId });
    const { email, token } = await this.calls.send(emailChanges.issueToken, change);
    return {
      to: email,
      subject: 'Confirm your new Coldspot address',
      paragraphs: [
        greet(null),
        `Use this link to move your account to this address. It works once, within ${EMAIL_LINK_MINUTES} minutes.`,
      ],
      action: { label: 'Confirm this address', url: this.link(`/confirm-email?token=${token}`) },
      footnote: 'If you did not ask for this, ignore it: nothing changes.',
    };
  }

  private async emailChangeNotice({ topicId }: Mail): Promise<Letter> {
    const change = parse(EmailChangeRef, { changeId: topicId });
    const { email, firstName, newEmail } = await this.calls.send(emailChanges.notice, change);
    return {
      to: email,
      subject: 'Your Coldspot address is being changed',
      paragraphs: [
        greet(firstName),
        `Someone who knows your password asked to move your account to ${newEmail}. It moves once that address is confirmed.`,
        'If this was not you, reset your password now. That cancels a change that is not yet confirmed.',
      ],
      action: { label: 'Reset your password', url: this.link('/forgot-password') },
      footnote: 'If this was you, there is nothing to do here.',
    };
  }

  private link(path: string): string {
    return new URL(path, this.settings.PUBLIC_URL).href;
  }
}
