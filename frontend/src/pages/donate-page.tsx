import { MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useJoin } from '../components/member/use-join';
import { ButtonLink } from '../components/ui/button';
import { CardPage } from '../components/ui/page';
import { Checkout } from '../features/checkout/checkout';
import { DonateForm } from '../features/checkout/donate-form';
import { PaymentResult } from '../features/checkout/payment-result';
import { useReturnedPayment } from '../features/checkout/use-returned-payment';
import { Benefits } from '../features/membership/benefits';
import { JoinButton } from '../features/membership/join-button';
import { useUser } from '../lib/session';

export function DonatePage(): ReactNode {
  const { t } = useTranslation('membership');
  const user = useUser();
  const { join } = useJoin();
  const returned = useReturnedPayment();
  if (returned !== null) return <PaymentResult page="donate" clientSecret={returned} />;

  const isMember = user?.isCommunityMember;
  const pitch = (
    <>
      <Benefits />
      {isMember ? (
        <ButtonLink large to="/add-location" tone="primary" icon={MapPinPlus}>
          {t('shareASpot')}
        </ButtonLink>
      ) : (
        <JoinButton />
      )}
    </>
  );
  return (
    <CardPage
      title={t(isMember ? 'member.title' : 'title')}
      intro={isMember ? t('member.text') : t(user ? 'intro' : 'introForVisitor')}
    >
      <Checkout before={pitch}>
        {/* The key clears the 0 that somebody joined with. */}
        {(step) => (
          <DonateForm
            key={isMember ? 'member' : 'newcomer'}
            {...step}
            onZero={isMember ? undefined : join}
          />
        )}
      </Checkout>
    </CardPage>
  );
}
