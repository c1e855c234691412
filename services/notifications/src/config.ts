import { Text } from '@coldspot/contracts';
import { ServiceSettings, Url } from '@coldspot/platform';

export class NotificationsSettings extends ServiceSettings {
  @Url(['smtp', 'smtps'], { optional: true }) SMTP_URL?: string;
  /** Where mail is saved, as `.eml` files, when there is no SMTP server. */
  @Text({ optional: true }) MAIL_DIR?: string;
  @Text({ min: 3 }) MAIL_FROM = 'Coldspot <hello@coldspot.localhost>';
}
