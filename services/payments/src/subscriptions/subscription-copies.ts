import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { EntityManager } from 'typeorm';
import { StripeAccount } from '../stripe/stripe-account';
import { idOf, isOurs, ownerOf, takeTurn, timeOf } from '../stripe/stripe-objects';
import { isOver } from './own-subscriptions';
import { Subscription } from './subscription.entity';

/** Keeps this service's subscriptions the same as Stripe's. */
@Injectable()
export class SubscriptionCopies {
  constructor(private readonly stripe: StripeAccount) {}

  /** Null for a subscription that Stripe does not have, or that is not this site's. */
  async refresh(db: EntityManager, id: string): Promise<Subscription | null> {
    await takeTurn(db, id);
    const theirs = await this.stripe.find((sdk) => sdk.subscriptions.retrieve(id));
    return theirs && isOurs(theirs.metadata) ? this.keep(db, theirs) : null;
  }

  /** Those of an account, or of a customer, that Stripe says can still charge. */
  async refreshOpen(
    db: EntityManager,
    whose: { userId: string } | { customerId: string },
  ): Promise<Subscription[]> {
    const open: Subscription[] = [];
    for (const known of await db.find(Subscription, { where: whose, order: { id: 'ASC' } })) {
      const now = isOver(known) ? null : await this.refresh(db, known.id);
      if (now && !isOver(now)) open.push(now);
    }
    return open;
  }

  async change(
    db: EntityManager,
    id: string,
    params: Stripe.SubscriptionUpdateParams,
  ): Promise<Subscription> {
    await takeTurn(db, id);
    return this.keep(db, await this.stripe.ask((sdk) => sdk.subscriptions.update(id, params)));
  }

  async endNow(db: EntityManager, id: string): Promise<Subscription> {
    await takeTurn(db, id);
    return this.keep(db, await this.stripe.ask((sdk) => sdk.subscriptions.cancel(id)));
  }

  async keep(db: EntityManager, theirs: Stripe.Subscription): Promise<Subscription> {
    const [item] = theirs.items.data;
    if (!item) throw new Error(`Subscription ${theirs.id} has no item`);
    const copy: Subscription = {
      id: theirs.id,
      userId: await ownerOf(db, theirs.metadata),
      customerId: idOf(theirs.customer),
      status: theirs.status,
      amountCents: (item.price.unit_amount ?? 0) * (item.quantity ?? 1),
      currentPeriodStart: timeOf(item.current_period_start),
      currentPeriodEnd: timeOf(item.current_period_end),
      cancelAtPeriodEnd: theirs.cancel_at_period_end,
      createdAt: timeOf(theirs.created),
    };
    await db.upsert(Subscription, copy, ['id']);
    return copy;
  }
}
