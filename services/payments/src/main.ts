import { runService } from '@coldspot/platform';
import { PaymentsSettings } from './config';
import { Gift } from './gifts/gift.entity';
import { Gifts1798000001101 } from './migrations/1798000001101-gifts';
import { PaymentsModule } from './payments.module';
import { Subscription } from './subscriptions/subscription.entity';
import { WebhookEvent } from './webhooks/webhook-event.entity';

runService({
  name: 'payments',
  module: PaymentsModule,
  settings: PaymentsSettings,
  entities: [Gift, Subscription, WebhookEvent],
  migrations: [Gifts1798000001101],
});
