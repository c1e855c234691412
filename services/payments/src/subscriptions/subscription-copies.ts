import { Database, takeTurn } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { EntityManager } from 'typeorm';
import { StripeAccount } from '../stripe/stripe-account';
import { idOf, isOurs, ownerOf, timeOf } from '../stripe/stripe-objects';
import { isOver } from './own-subscriptions';
import { Subscription } from './subscription.entity';

/**
 * Keeps this service's subscriptions the same as Stripe's. A turn is taken before asking, so that an
 * older answer is never written over a newer one.
 */
@Injectable()
export class SubscriptionCopies {
  constructor(
    private readonly database: Database,
    private readonly stripe: StripeAccount,
  ) {}

  /** Null for a subscription that is not this site's. */
  async refresh(db: EntityManager, id: string): Promise<Subscription | null> {
    await takeTurn(db, id);
    const theirs = await this.stripe.find((sdk) => sdk.subscriptions.retrieve(id));
    if (!theirs) return this.markGone(db, id);
    return isOurs(theirs.metadata) ? this.keep(db, theirs) : null;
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
      // Stripe's customer portal leaves the flag off, and sets the time alone.
      cancelAtPeriodEnd:
        theirs.cancel_at_period_end || (theirs.cancel_at ?? Infinity) <= item.current_period_end,
      createdAt: timeOf(theirs.created),
    };
    await db.upsert(Subscription, copy, ['id']);
    return copy;
  }

  /** As after a change from test keys to live ones. No webhook will ever tell of it. */
  private async markGone(db: EntityManager, id: string): Promise<Subscription | null> {
    const known = await db.findOneBy(Subscription, { id });
    if (!known || isOver(known)) return known;
    const status = known.status === 'incomplete' ? 'incomplete_expired' : 'canceled';
    const ended = { status, cancelAtPeriodEnd: false };
    // Outside the transaction, which a refusal to reactivate it would roll back.
    await this.database.manager.update(Subscription, { id }, ended);
    return Object.assign(known, ended);
  }
}
