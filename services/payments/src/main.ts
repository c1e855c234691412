import { runService } from '@coldspot/platform';
import { PaymentsSettings } from './config';
import { Gift } from './gifts/gift.entity';
import { Gifts1798000001101 } from './migrations/1798000001101-gifts';
import { Customers1798000001203 } from './migrations/1798000001203-customers';
import { PaymentsModule } from './payments.module';
import { Customer } from './subscriptions/customer.entity';
import { Subscription } from './subscriptions/subscription.entity';
import { WebhookEvent } from './webhooks/webhook-event.entity';

runService({
  name: 'payments',
  module: PaymentsModule,
  settings: PaymentsSettings,
  entities: [Customer, Gift, Subscription, WebhookEvent],
  migrations: [Gifts1798000001101, Customers1798000001203],
});
