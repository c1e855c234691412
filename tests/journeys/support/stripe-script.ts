import { paymentOf, StripeDesk } from '@coldspot/testing';
import type { Page } from '@playwright/test';
import type { StripeElementsOptions, StripeError } from '@stripe/stripe-js';
import { test as base, button, field } from './test';

/** What is typed as the card decides how the payment goes. */
export type Card = 'good' | 'declined' | 'abandoned' | 'crashing';

interface Confirmation {
  elements: { clientSecret?: string; card: HTMLInputElement };
  confirmParams: { return_url: string };
}

declare const payAtStandIn: (clientSecret: string, card: string) => Promise<StripeError | null>;

/** Runs in the page in the place of Stripe's script, with as much as the React bindings use. */
function standInScript(): void {
  const unused = (): never => {
    throw new Error('The stand-in does not do this');
  };

  const elements = ({ clientSecret }: StripeElementsOptions): object => {
    const card = Object.assign(document.createElement('input'), { ariaLabel: 'Card number' });
    card.style.cssText = 'width: 100%; height: 3rem; border: 1px solid';
    const element = {
      mount: (parent: HTMLElement) => parent.append(card),
      destroy: () => card.remove(),
      on: (event: string, listener: () => void) => event === 'ready' && queueMicrotask(listener),
      off: () => undefined,
      update: () => undefined,
    };
    return { clientSecret, card, create: () => element, update: () => undefined };
  };

  const confirmPayment = async ({ elements, confirmParams }: Confirmation): Promise<unknown> => {
    const { clientSecret = '', card } = elements;
    const error = await payAtStandIn(clientSecret, card.value);
    if (error) return { error };
    const url = new URL(confirmParams.return_url);
    url.searchParams.set('payment_intent', clientSecret.replace(/_secret_.*/, ''));
    url.searchParams.set('payment_intent_client_secret', clientSecret);
    // Whatever happened, so that a page which believed it would fail.
    url.searchParams.set('redirect_status', 'succeeded');
    location.assign(url);
    return new Promise(() => undefined);
  };

  const stripe = {
    elements,
    confirmPayment,
    createToken: unused,
    createPaymentMethod: unused,
    confirmCardPayment: unused,
  };
  Object.assign(window, { Stripe: Object.assign(() => stripe, { version: 'endive' }) });
}

interface Fixtures {
  stripe: StripeDesk;
  /** Answers in Stripe's place. `requests` counts what the browser has asked of it. */
  stripeScript: { requests: number; blocked: boolean };
}

export const test = base.extend<Fixtures>({
  stripe: ({ stack }, use) => use(new StripeDesk(stack)),

  stripeScript: [
    async ({ context, stripe }, use) => {
      const script = { requests: 0, blocked: false };
      await context.route(/^https:\/\/[^/]*stripe\./, (route) => {
        script.requests += 1;
        if (script.blocked) return route.abort();
        const body = `(${standInScript.toString()})()`;
        return route.fulfill({ contentType: 'text/javascript', body });
      });
      await context.exposeFunction(
        'payAtStandIn',
        async (clientSecret: string, card: Card): Promise<StripeError | null> => {
          const payment = paymentOf(clientSecret);
          if (card === 'crashing') throw new Error('Stripe.js broke');
          if (card === 'declined')
            return { type: 'card_error', message: 'Your card was declined.' };
          if (card === 'good') await stripe.happen({ kind: 'pay', payment });
          return null;
        },
      );
      await use(script);
    },
    { auto: true },
  ],
});

export const amountField = (page: Page): ReturnType<typeof field> =>
  field(page, 'Donation amount (USD)');

export async function chooseAmount(page: Page, amount: string): Promise<void> {
  await amountField(page).fill(amount);
  await button(page, 'Donate').click();
}

export async function payWith(page: Page, card: Card): Promise<void> {
  await field(page, 'Card number').fill(card);
  await page.getByRole('button', { name: /^Pay / }).click();
}
