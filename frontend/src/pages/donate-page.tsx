import { MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { CardPage } from '../components/ui/page';
import { Benefits } from '../features/membership/benefits';
import { JoinButton } from '../features/membership/join-button';
import { useSignInLinks, useUser } from '../lib/session';

export function DonatePage(): ReactNode {
  const { t } = useTranslation('membership');
  const user = useUser();
  const links = useSignInLinks();

  if (user?.isCommunityMember) {
    return (
      <CardPage title={t('member.title')} intro={t('member.text')}>
        <Benefits />
        <div className="grid gap-2">
          <ButtonLink large to="/add-location" tone="primary" icon={MapPinPlus}>
            {t('shareASpot')}
          </ButtonLink>
          <ButtonLink large to="/" tone="quiet">
            {t('browse')}
          </ButtonLink>
        </div>
      </CardPage>
    );
  }
  return (
    <CardPage title={t('title')} intro={t(user ? 'intro' : 'introForVisitor')}>
      <Benefits />
      {user ? (
        <JoinButton />
      ) : (
        <ButtonLink large to={links.register} tone="primary">
          {t('join')}
        </ButtonLink>
      )}
    </CardPage>
  );
}
