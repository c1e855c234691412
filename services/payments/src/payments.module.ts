import { Module } from '@nestjs/common';
import { CheckoutHandlers } from './checkout/checkout.handlers';
import { GiftHandlers } from './gifts/gift.handlers';
import { Ledger } from './gifts/ledger';
import { TotalsHandlers } from './gifts/totals.handlers';
import { StripeAccount } from './stripe/stripe-account';
import { SignUpHandlers } from './subscriptions/sign-up.handlers';
import { SubscriptionCopies } from './subscriptions/subscription-copies';
import { SubscriptionPersonalData } from './subscriptions/subscription-personal-data';
import { SubscriptionHandlers } from './subscriptions/subscription.handlers';
import { WebhookHandlers } from './webhooks/webhook.handlers';

@Module({
  controllers: [
    CheckoutHandlers,
    GiftHandlers,
    SignUpHandlers,
    SubscriptionHandlers,
    TotalsHandlers,
    WebhookHandlers,
  ],
  providers: [Ledger, StripeAccount, SubscriptionCopies, SubscriptionPersonalData],
})
export class PaymentsModule {}
