import { checkout, gifts, JSON_BODY_LIMIT, webhooks } from '@coldspot/contracts';
import { paymentOf, sharedStack, StripeDesk } from '@coldspot/testing';

const stack = sharedStack();
const stripe = new StripeDesk(stack);

const entriesOf = ({ id }) =>
  stack.sql('SELECT applied_at FROM payments.webhook_events WHERE id = $1', [id]);

/** A payment that Stripe has taken, and that the site has not heard of. */
async function unannounced() {
  const client = await stack.user();
  const payment = paymentOf((await client.call(checkout.start, { amount: 10 })).clientSecret);
  const events = await stripe.happen({ kind: 'pay', payment });
  const event = events.find(({ type }) => type === 'payment_intent.succeeded');
  return { client, payment, event };
}

it('refuses a signature that is missing, wrong, old or of another body, and changes nothing', async () => {
  const { client, event } = await unannounced();
  const body = JSON.stringify(event);
  const refusals = [
    await stack.visitor().request(webhooks.receive).type('json').send(body),
    await stripe.post(body, 'nonsense'),
    await stripe.post(body, stripe.sign(body, { secret: 'whsec_another' })),
    await stripe.post(body, stripe.sign(body, { timestamp: event.created - 600 })),
    await stripe.post(`${body} `, stripe.sign(body)),
  ];
  for (const refusal of refusals) {
    expect([refusal.status, refusal.body.code]).toEqual([400, 'invalid_signature']);
  }
  expect(await entriesOf(event)).toEqual([]);
  expect(await client.call(gifts.mine)).toEqual([]);
});

it.each(['{', 'null', '[]', '{"id":"evt_1","type":"invoice.paid"}', '{"id":1,"data":{}}'])(
  'refuses %s, though it is signed',
  async (body) => {
    expect((await stripe.post(body).expect(400)).body.code).toBe('not_a_stripe_event');
  },
);

it('refuses a body past the limit', async () => {
  await stripe.post(' '.repeat(JSON_BODY_LIMIT.bytes + 1)).expect(413);
});

it('takes the amount and the owner from Stripe, and not from the event', async () => {
  const { client, event } = await unannounced();
  Object.assign(event.data.object, { amount_received: 1, metadata: {}, description: 'Léman ❄' });
  await stripe.send([event]);
  await stripe.applied([event]);
  expect(await client.call(gifts.mine)).toMatchObject([{ amountCents: 1000 }]);
});

it("accepts, and leaves out of the books, the account's other sales and unknown payments", async () => {
  const [, sale] = await stripe.announce({ kind: 'sellSomethingElse' });
  const unknown = { ...sale, id: `${sale.id}_2`, data: { object: { id: 'pi_unknown' } } };
  await stripe.send([unknown]);
  await stripe.applied([unknown]);
  const ids = [sale.data.object.id, 'pi_unknown'];
  expect(
    await stack.sql('SELECT 1 FROM payments.gifts WHERE payment_intent_id = ANY($1)', [ids]),
  ).toEqual([]);
});

it('keeps an event while Stripe is away, and applies it afterwards with no resend', async () => {
  const { client, payment, event } = await unannounced();
  await stripe.happen({ kind: 'outage', of: payment, on: true });
  try {
    await stripe.send([event]);
    // Events are taken in turn, so by the time that this one is applied, the first has failed.
    await stripe.give(stack.visitor(), 1);
    expect(await entriesOf(event)).toEqual([{ applied_at: null }]);
  } finally {
    await stripe.happen({ kind: 'outage', of: payment, on: false });
  }
  await stripe.applied([event]);
  expect(await client.call(gifts.mine)).toHaveLength(1);
});
