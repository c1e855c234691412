import type { IncomingMessage } from 'node:http';
import { generalErrors, isRecord, JSON_BODY_LIMIT, webhookErrors } from '@coldspot/contracts';
import { readBody } from '@coldspot/platform';
import Stripe from 'stripe';
import type { WebhookEvent } from './webhook-event.entity';

export type Notice = Pick<WebhookEvent, 'id' | 'type' | 'subject' | 'subjectId'>;

/** Which field of an event's object names what to look up. These are the same in every API version. */
const SUBJECTS: [type: RegExp, subject: Notice['subject'], field: string][] = [
  [/^payment_intent\.succeeded$/, 'payment', 'id'],
  [/^(charge\.refunded$|charge\.dispute\.|refund\.)/, 'payment', 'payment_intent'],
  [/^invoice\.paid$/, 'invoice', 'id'],
  [/^customer\.subscription\./, 'subscription', 'id'],
];

const isName = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w.]{1,255}$/.test(value);

function verify(body: Buffer, signature: string | string[], secret: string): unknown {
  try {
    return Stripe.webhooks.constructEvent(body, signature, secret);
  } catch (error) {
    throw error instanceof Stripe.errors.StripeSignatureVerificationError
      ? webhookErrors.invalid_signature()
      : webhookErrors.not_a_stripe_event();
  }
}

/** What a signed event is about. Null for one that has no bearing on gifts. */
export async function readEvent(request: IncomingMessage, secret: string): Promise<Notice | null> {
  const body = await readBody(request, JSON_BODY_LIMIT.bytes, generalErrors.body_too_large);
  const event = verify(body, request.headers['stripe-signature'] ?? '', secret);
  if (!isRecord(event) || !isRecord(event.data)) throw webhookErrors.not_a_stripe_event();
  const { id, type } = event;
  const { object } = event.data;
  if (!isName(id) || !isName(type) || !isRecord(object)) throw webhookErrors.not_a_stripe_event();

  const [, subject, field = ''] = SUBJECTS.find(([pattern]) => pattern.test(type)) ?? [];
  const subjectId = object[field];
  return subject && isName(subjectId) ? { id, type, subject, subjectId } : null;
}
