import { createHmac, timingSafeEqual } from 'node:crypto';
import { isOptionalTopic, preferenceErrors } from '@coldspot/contracts';
import { Injectable } from '@nestjs/common';
import { NotificationsSettings } from '../config';
import type { OptOut } from './opt-out.entity';

/** A token can do one thing: stop one topic's mail to one account. So it need never expire. */
@Injectable()
export class UnsubscribeTokens {
  constructor(private readonly settings: NotificationsSettings) {}

  issue({ userId, topic }: OptOut): string {
    const signature = createHmac('sha256', this.settings.SIGNING_SECRET)
      .update(`unsubscribe.${userId}.${topic}`)
      .digest('base64url');
    return `${userId}.${topic}.${signature}`;
  }

  read(token: string): OptOut {
    const [userId = '', topic = ''] = token.split('.');
    if (isOptionalTopic(topic)) {
      const [given, due] = [Buffer.from(token), Buffer.from(this.issue({ userId, topic }))];
      if (given.length === due.length && timingSafeEqual(given, due)) return { userId, topic };
    }
    throw preferenceErrors.invalid_unsubscribe_link();
  }
}
