import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { Flag } from '../core/fields';

export class WebhookReceiptView {
  @Flag() received!: boolean;
}

export const webhooks = defineCalls('payments.webhooks', {
  receive: {
    summary: 'An event from Stripe',
    http: 'POST /api/stripe/webhook',
    access: 'public',
    // The signature is of the very bytes, so nothing on the way may parse them.
    stream: 'upload',
    headers: { 'Stripe-Signature': 'When Stripe sent the body, and its HMAC' },
    output: WebhookReceiptView,
  },
});

export const webhookErrors = defineErrors({
  invalid_signature: [400, 'Stripe-Signature is missing, too old, or does not match the body.'],
  not_a_stripe_event: [400, 'The body is not a Stripe event.'],
});
