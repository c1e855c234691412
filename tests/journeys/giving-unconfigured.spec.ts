import { checkout, webhooks } from '@coldspot/contracts';
import { OwnStack } from '@coldspot/testing';
import { test as base } from './support/stripe-script';
import { button, expect, expectAccessible, heading, link } from './support/test';

const test = base.extend({
  stack: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const stack = await OwnStack.start();
      await use(stack);
      await stack.stop();
    },
    { scope: 'test', timeout: 180_000 },
  ],
});

test('with no Stripe keys both pages say so, and joining free still works', async ({
  page,
  stack,
  become,
  stripeScript,
}) => {
  for (const path of ['/donate', '/subscribe']) {
    await become(await stack.user());
    await page.goto(path);
    await expect(heading(page, 'Stripe Not Configured')).toBeVisible();
    await expect(page.getByText('Payment processing is not available')).toBeVisible();
    await expect(button(page, 'Donate')).toHaveCount(0);
    await expectAccessible(page);
    await button(page, 'Join Community (Free)').click();
    await expect(link(page, 'Add Location')).toBeVisible();
  }
  expect(stripeScript.requests).toBe(0);

  const visitor = stack.visitor();
  for (const request of [
    visitor.request(checkout.start, { amount: 5 }),
    visitor.request(webhooks.receive),
  ]) {
    expect(await request).toMatchObject({ status: 503, body: { code: 'stripe_not_configured' } });
  }
});
