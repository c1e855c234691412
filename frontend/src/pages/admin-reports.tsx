import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { CommunityReports } from '../features/reports/community-reports';
import { adminLink } from '../lib/admin-link';

export function AdminReports(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <CommunityReports
      slots={{
        account: (q) => <ButtonLink to={adminLink('users', { q })}>{t('tabs.users')}</ButtonLink>,
        spot: (id) => (
          <ButtonLink to={adminLink('locations', { q: `#${id}` })}>
            {t('tabs.locations')}
          </ButtonLink>
        ),
      }}
    />
  );
}
