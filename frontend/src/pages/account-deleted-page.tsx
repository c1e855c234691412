import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { ButtonLink } from '../components/ui/button';
import { CardPage } from '../components/ui/page';
import { useUser } from '../lib/session';

export function AccountDeletedPage(): ReactNode {
  const { t } = useTranslation(['account', 'app']);
  if (useUser()) return <Navigate replace to="/" />;
  return (
    <CardPage title={t('delete.done')} intro={t('delete.doneText')}>
      <ButtonLink large to="/" tone="primary">
        {t('app:backHome')}
      </ButtonLink>
    </CardPage>
  );
}
