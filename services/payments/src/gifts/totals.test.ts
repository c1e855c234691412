import { gifts } from '@coldspot/contracts';
import { sharedStack, StripeDesk, uniqueWord } from '@coldspot/testing';

const stack = sharedStack();
const stripe = new StripeDesk(stack);

it('adds up a month, less refunds and disputes, and without sample gifts', async () => {
  const admin = await stack.admin();
  const today = new Date();
  // No other test gives in this month, whose first instant is the month before in the Americas.
  const start = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - 11)).toISOString();
  const oldest = async () => (await admin.call(gifts.totals)).months.at(-1);

  const [whole, refunded, disputed] = await Promise.all(
    [10, 20, 40].map((dollars) => stripe.give(stack.visitor(), dollars)),
  );
  const before = await oldest();
  await stack.sql('UPDATE payments.gifts SET created_at = $1 WHERE payment_intent_id = ANY($2)', [
    start,
    [whole, refunded, disputed],
  ]);
  await stripe.announce({ kind: 'refund', payment: refunded, cents: 250 });
  await stripe.announce({ kind: 'dispute', payment: disputed, status: 'needs_response' });
  const sample = { key: uniqueWord(), frequency: 'once', amountCents: 999, createdAt: start };
  await stack.send(gifts.addSample, { ...sample, userId: admin.user.id });

  expect(await oldest()).toEqual({
    month: start.slice(0, 7),
    gifts: before.gifts + 3,
    amountCents: before.amountCents + 7000,
    refundedCents: before.refundedCents + 250,
    disputedCents: before.disputedCents + 4000,
    netCents: before.netCents + 2750,
  });
  const { allTime, months, ...rest } = await admin.call(gifts.totals);
  expect(months).toHaveLength(12);
  expect(allTime.netCents).toBe(
    allTime.amountCents - allTime.refundedCents - allTime.disputedCents,
  );
  expect(rest.sample).toBe(false);
});
