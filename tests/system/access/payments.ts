import { checkout } from '@coldspot/contracts';
import { sharedStack, StripeDesk } from '@coldspot/testing';
import { admins, anyone, signedIn } from './roles';

const stripe = new StripeDesk(sharedStack());

const fiveDollars = () => ({ amount: 5 });
const begunGift = (client) => client.call(checkout.start, fiveDollars());
const subscribed = async (client) => {
  if (client.cookie) await stripe.subscribe(client, 5);
};

export const paymentsRoutes = {
  'GET /api/payments/config': [{ statuses: anyone() }],
  'POST /api/create-payment-intent': [{ statuses: anyone(201), input: fiveDollars }],
  'POST /api/confirm-payment': [{ statuses: anyone(), input: begunGift }],
  // No session stands in for a signature.
  'POST /api/stripe/webhook': [{ statuses: anyone(400) }],
  'GET /api/gifts': [{ statuses: signedIn() }],
  'GET /api/admin/giving': [{ statuses: admins() }],
  'POST /api/create-subscription': [{ statuses: signedIn(201), input: fiveDollars }],
  'GET /api/subscription-status': [{ statuses: signedIn() }],
  'PATCH /api/cancel-subscription': [{ statuses: signedIn(), input: subscribed, spends: true }],
  'PATCH /api/reactivate-subscription': [{ statuses: signedIn(), input: subscribed, spends: true }],
};
