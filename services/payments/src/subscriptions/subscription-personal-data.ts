import { accountEvents, type Page, SubscriptionView, type UserRef } from '@coldspot/contracts';
import { type EventContext, type ExportRequest, Exports, Listens } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type StripeRef, stripeWork } from '../stripe/stripe-work';
import { StripeAccount } from '../stripe/stripe-account';
import { Customer } from './customer.entity';
import { present, subscriptionsOf } from './own-subscriptions';
import { SubscriptionCopies } from './subscription-copies';
import { Subscription } from './subscription.entity';

@Injectable()
export class SubscriptionPersonalData {
  constructor(
    private readonly copies: SubscriptionCopies,
    private readonly stripe: StripeAccount,
  ) {}

  @Exports('subscriptions', SubscriptionView)
  async export({ userId }: ExportRequest, db: EntityManager): Promise<Page<SubscriptionView>> {
    const items = (await subscriptionsOf(db, userId)).map(present);
    const customer = await db.findOneBy(Customer, { userId });
    if (customer && !items.some((item) => item.stripeCustomerId === customer.customerId)) {
      items.push({ ...present(undefined), stripeCustomerId: customer.customerId });
    }
    return { items, next: null };
  }

  /** Stripe's part follows in an event of its own, so that the erasure does not wait for Stripe. */
  @Listens(accountEvents.deleted)
  async erase({ userId }: UserRef, { db, emit }: EventContext): Promise<void> {
    const rows = [
      ...(await db.findBy(Customer, { userId })),
      ...(await subscriptionsOf(db, userId)),
    ];
    const customers = rows.map(({ customerId }) => customerId);
    await db.delete(Customer, { userId });
    await db.update(Subscription, { userId }, { userId: null });
    for (const id of new Set(customers)) await emit(stripeWork.customerLeft, { id });
  }

  @Listens(stripeWork.customerLeft)
  async closeAtStripe({ id: customerId }: StripeRef, { db }: EventContext): Promise<void> {
    for (const { id } of await this.copies.refreshOpen(db, { customerId })) {
      await this.copies.endNow(db, id);
    }
    await this.stripe.find((sdk) => sdk.customers.del(customerId));
  }
}
