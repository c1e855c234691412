import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../components/ui/page';
import { PendingApprovals } from '../features/approval/pending-approvals';

export function AdminPage(): ReactNode {
  const { t } = useTranslation('approval');
  return (
    <Page title={t('page.title')} intro={t('page.intro')}>
      <PendingApprovals />
    </Page>
  );
}
