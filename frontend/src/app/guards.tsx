import { isStaff } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { ButtonLink } from '../components/ui/button';
import { CardPage } from '../components/ui/page';
import { useSignInLinks, useUser } from '../lib/session';
import { NotFoundPage } from '../pages/not-found-page';

export function RequireUser(): ReactNode {
  const { t } = useTranslation();
  const { signIn, register } = useSignInLinks();
  if (useUser()) return <Outlet />;
  return (
    <CardPage title={t('signInRequired.title')} intro={t('signInRequired.text')}>
      <div className="grid gap-2">
        <ButtonLink large reloadDocument to={signIn} tone="primary">
          {t('signIn')}
        </ButtonLink>
        <Link to={register} className="text-action justify-self-center">
          {t('newHere')}
        </Link>
        <ButtonLink large to="/" tone="quiet">
          {t('backHome')}
        </ButtonLink>
      </div>
    </CardPage>
  );
}

export function RequireStaff(): ReactNode {
  return isStaff(useUser()) ? <Outlet /> : <NotFoundPage />;
}
