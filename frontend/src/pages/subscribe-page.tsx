import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardPage } from '../components/ui/page';
import { Checkout } from '../features/checkout/checkout';
import { PaymentResult } from '../features/checkout/payment-result';
import { SubscribeForm } from '../features/checkout/subscribe-form';
import { useReturnedPayment } from '../features/checkout/use-returned-payment';
import { Benefits } from '../features/membership/benefits';
import { JoinButton } from '../features/membership/join-button';
import { useUser } from '../lib/session';

export function SubscribePage(): ReactNode {
  const { t } = useTranslation('checkout');
  const isMember = useUser()?.isCommunityMember;
  const returned = useReturnedPayment();
  if (returned !== null) return <PaymentResult page="subscribe" clientSecret={returned} />;
  return (
    <CardPage
      title={t('subscribe.title')}
      intro={t(isMember ? 'subscribe.introForMember' : 'subscribe.intro')}
    >
      <Checkout
        before={<Benefits />}
        after={(takesGifts) =>
          !isMember && <JoinButton tone={takesGifts ? 'outline' : 'primary'} />
        }
      >
        {(step) => <SubscribeForm {...step} />}
      </Checkout>
    </CardPage>
  );
}
