import { PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js';
import type { StripePaymentElementOptions } from '@stripe/stripe-js';
import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { FieldError } from '../../components/ui/field';
import { toastFailure } from '../../lib/toast';

/** Link would need further hosts in the content security policy. */
const OPTIONS: StripePaymentElementOptions = { wallets: { link: 'never' } };

export function PaymentForm({ action }: { action: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const [stripe, elements] = [useStripe(), useElements()];
  const [isReady, setReady] = useState(false);
  const [loadFault, setLoadFault] = useState<string>();
  const pay = useMutation({
    // When the payment goes through, Stripe sends the browser on, and this never settles.
    mutationFn: async () => {
      const confirmParams = { return_url: `${location.origin}${location.pathname}?success=true` };
      return elements && stripe?.confirmPayment({ elements, confirmParams });
    },
    onSuccess: (result) => {
      if (result?.error) toastFailure(t('paymentFailed'), result.error.message);
    },
    onError: () => toastFailure(t('paymentError'), t('paymentErrorText')),
  });
  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        pay.mutate();
      }}
    >
      <PaymentElement
        options={OPTIONS}
        onReady={() => setReady(true)}
        onLoadError={({ error }) => setLoadFault(error.message ?? t('pay.notLoaded'))}
      />
      <FieldError message={loadFault} />
      <Button
        large
        type="submit"
        tone="primary"
        icon={Lock}
        busy={pay.isPending}
        disabled={!isReady}
      >
        {action}
      </Button>
      <p className="text-center text-sm text-balance text-muted">{t('pay.privacy')}</p>
    </form>
  );
}
