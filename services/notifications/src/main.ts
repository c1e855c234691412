import { runService } from '@coldspot/platform';
import { NotificationsSettings } from './config';
import { Mail } from './mail/mail.entity';
import { Mail1798000000001 } from './migrations/1798000000001-mail';
import { NotificationsModule } from './notifications.module';

runService({
  name: 'notifications',
  module: NotificationsModule,
  settings: NotificationsSettings,
  entities: [Mail],
  migrations: [Mail1798000000001],
});
