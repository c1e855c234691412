import { type WebhookReceiptView, webhooks } from '@coldspot/contracts';
import { type Context, Database, type EventContext, Handles, Listens } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { type StripeRef, stripeWork } from '../stripe/stripe-work';
import { Ledger } from '../gifts/ledger';
import { StripeAccount } from '../stripe/stripe-account';
import { SubscriptionCopies } from '../subscriptions/subscription-copies';
import { type Notice, readEvent } from './read-event';
import { WebhookEvent } from './webhook-event.entity';

@Controller()
export class WebhookHandlers {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly stripe: StripeAccount,
    private readonly subscriptions: SubscriptionCopies,
  ) {}

  @Handles(webhooks.receive)
  async receive(
    _: object,
    { request }: Context<typeof webhooks.receive>,
  ): Promise<WebhookReceiptView> {
    const notice = await readEvent(request, this.stripe.webhookSecret);
    if (notice) await this.enter(notice);
    return { received: true };
  }

  @Listens(stripeWork.webhookReceived)
  async apply({ id }: StripeRef, work: EventContext): Promise<void> {
    const { subject, subjectId } = await work.db.findOneByOrFail(WebhookEvent, { id });
    if (subject === 'payment') await this.ledger.reconcile(work, subjectId);
    else if (subject === 'invoice') await this.ledger.reconcileInvoice(work, subjectId);
    else await this.subscriptions.refresh(work.db, subjectId);
    await work.db.update(WebhookEvent, id, { appliedAt: new Date() });
  }

  private enter({ id, type, subject, subjectId }: Notice): Promise<void> {
    return this.database.transaction(async ({ db, emit }) => {
      const entered = await db.query<unknown[]>(
        `INSERT INTO webhook_events (id, type, subject, subject_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING RETURNING 1`,
        [id, type, subject, subjectId],
      );
      if (entered.length > 0) await emit(stripeWork.webhookReceived, { id });
    });
  }
}
