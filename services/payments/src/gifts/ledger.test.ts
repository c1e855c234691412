import { checkout, gifts, inbox, subscriptions } from '@coldspot/contracts';
import { paymentOf, sharedStack, StripeDesk } from '@coldspot/testing';
import fc from 'fast-check';

const stack = sharedStack();
const stripe = new StripeDesk(stack);

/** Each way that a dispute can go, and the state of the gift if it leaves money withheld. */
const DISPUTES = [
  { path: [], withheld: null },
  { path: ['needs_response'], withheld: 'disputed' },
  { path: ['needs_response', 'under_review', 'won'], withheld: null },
  { path: ['needs_response', 'lost'], withheld: 'charged_back' },
  { path: ['warning_needs_response', 'warning_closed'], withheld: null },
  { path: ['warning_needs_response', 'needs_response', 'lost'], withheld: 'charged_back' },
];

const lives = fc.record({
  frequency: fc.constantFrom('once', 'monthly'),
  dollars: fc.integer({ min: 5, max: 10_000 }),
  refunds: fc.array(fc.record({ percent: fc.constantFrom(1, 40, 100), fails: fc.boolean() }), {
    maxLength: 3,
  }),
  dispute: fc.constantFrom(...DISPUTES),
  /** For each event in turn, how many steps late each of its copies comes. */
  delays: fc.infiniteStream(fc.array(fc.nat(6), { minLength: 1, maxLength: 3 })),
});

/** What happens to a payment, and what the books must say afterwards. */
function plan({ frequency, dollars, refunds, dispute }, payment) {
  const amountCents = dollars * 100;
  const steps = [{ kind: 'pay', payment }];
  let left = amountCents;
  for (const { percent, fails } of refunds) {
    const cents = Math.ceil((left * percent) / 100);
    if (cents === 0) break;
    steps.push({ kind: 'refund', payment, cents });
    if (fails) steps.push({ kind: 'failRefund', payment });
    else left -= cents;
  }
  steps.push(...dispute.path.map((status) => ({ kind: 'dispute', payment, status })));
  const undisputed = { [amountCents]: 'paid', 0: 'refunded' }[left] ?? 'partly_refunded';
  const gift = {
    frequency,
    amountCents,
    refundedCents: amountCents - left,
    disputedCents: dispute.withheld ? left : 0,
    state: dispute.withheld ?? undisputed,
  };
  return { steps, gift };
}

it('is right after any refunds and dispute, however late, often and at once their events come', async () => {
  const payers = [];
  await fc.assert(
    fc.asyncProperty(lives, async (life) => {
      const client = await stack.user();
      const start = life.frequency === 'once' ? checkout.start : subscriptions.start;
      const { clientSecret } = await client.call(start, { amount: life.dollars });
      const { steps, gift } = plan(life, paymentOf(clientSecret));

      const due = Array.from({ length: steps.length + 6 }, () => []);
      for (const [time, batch] of due.entries()) {
        for (const event of steps[time] ? await stripe.happen(steps[time]) : []) {
          for (const delay of life.delays.next().value) due[time + delay].push(event);
        }
        await stripe.send(batch);
      }
      await stripe.applied(due.flat());
      expect(await client.call(gifts.mine)).toMatchObject([gift]);
      payers.push(client);
    }),
    { seed: 4, numRuns: 30, endOnFailure: true },
  );

  await stack.settled();
  for (const client of payers) expect(await client.call(inbox.list)).toHaveLength(1);
});

it('does not undo a refund when the first word of the payment comes after it', async () => {
  const client = await stack.user();
  const payment = paymentOf((await client.call(checkout.start, { amount: 20 })).clientSecret);
  const late = await stripe.happen({ kind: 'pay', payment });
  await stripe.announce({ kind: 'refund', payment, cents: 2000 });
  const before = await client.call(gifts.mine);
  expect(before).toMatchObject([{ state: 'refunded', refundedCents: 2000 }]);
  await stripe.send(late);
  await stripe.applied(late);
  expect(await client.call(gifts.mine)).toEqual(before);
});
