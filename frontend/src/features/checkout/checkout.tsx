import {
  checkout,
  type CheckoutView,
  type GiftFrequency,
  subscriptions,
} from '@coldspot/contracts';
import { useMutation } from '@tanstack/react-query';
import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedState, Skeleton } from '../../components/ui/states';
import { send } from '../../lib/api/client';
import { useCall } from '../../lib/api/hooks';
import { toastFailure } from '../../lib/toast';
import { PaymentStep } from './payment-step';

interface Pledge {
  amount: number;
  frequency: GiftFrequency;
}

export interface AmountStep {
  busy: boolean;
  begin: (pledge: Pledge) => void;
}

const startCheckout = ({ amount, frequency }: Pledge): Promise<CheckoutView> =>
  send(frequency === 'monthly' ? subscriptions.start : checkout.start, { amount });

function NotConfigured(): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    <div className="flex gap-3 rounded-2xl bg-sunken p-4">
      <CreditCard className="mt-1 shrink-0 text-muted" />
      <div>
        <h2 className="text-lg">{t('notConfigured.title')}</h2>
        <p className="text-muted">{t('notConfigured.text')}</p>
      </div>
    </div>
  );
}

interface CheckoutProps {
  /** Shown above and below the amount, and put away while the payment form is up. */
  before?: ReactNode;
  after?: (takesGifts: boolean) => ReactNode;
  children: (step: AmountStep) => ReactNode;
}

/** A page's own form for the amount, and then Stripe's form for the payment. */
export function Checkout({ before, after, children }: CheckoutProps): ReactNode {
  const { t } = useTranslation('checkout');
  const config = useCall(checkout.config, {}, { staleTime: Infinity });
  const start = useMutation({
    mutationFn: startCheckout,
    onError: (error) => toastFailure(t('setupFailed'), error),
  });
  const publishableKey = config.data?.publishableKey;
  return (
    <>
      {/* Hidden and not removed, so that the amount is still there on the way back. */}
      <div hidden={start.isSuccess} className="grid grid-cols-1 gap-5">
        {before}
        {config.isPending && <Skeleton className="h-52" />}
        {config.isLoadingError && <FailedState title={t('unavailable')} query={config} />}
        {publishableKey === null && <NotConfigured />}
        {publishableKey && children({ busy: start.isPending, begin: start.mutate })}
        {after?.(publishableKey !== null)}
      </div>
      {publishableKey && start.isSuccess && (
        <PaymentStep
          publishableKey={publishableKey}
          payment={start.data}
          frequency={start.variables.frequency}
          onBack={start.reset}
        />
      )}
    </>
  );
}
