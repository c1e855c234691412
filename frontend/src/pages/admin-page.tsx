import { approval } from '@coldspot/contracts';
import { Inbox } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../components/ui/page';
import { AdminShell } from '../features/admin/admin-shell';
import type { AdminTab } from '../features/admin/admin-tab';

const PendingApprovals = lazy(async () => ({
  default: (await import('../features/approval/pending-approvals')).PendingApprovals,
}));

const TABS: AdminTab[] = [
  { id: 'approvals', icon: Inbox, Panel: PendingApprovals, waiting: approval.pendingCount },
];

export function AdminPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('title')} intro={t('intro')}>
      <AdminShell tabs={TABS} />
    </Page>
  );
}
