import { approval } from '@coldspot/contracts';
import { CheckCheck, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/ui/badge';
import { Card } from '../../components/ui/card';
import { PagedList } from '../../components/ui/paged-list';
import { EmptyState } from '../../components/ui/states';
import { useCall, usePagedCall } from '../../lib/api/hooks';
import { PendingSpot } from './pending-spot';

export function PendingApprovals(): ReactNode {
  const { t } = useTranslation('approval');
  const query = usePagedCall(approval.pending, { limit: 10 });
  const { data: waiting } = useCall(approval.pendingCount, {});
  return (
    <Card
      icon={Inbox}
      title={t('title')}
      badge={waiting && <Badge tone="accent">{t('waiting', { count: waiting.count })}</Badge>}
    >
      <PagedList
        query={query}
        failure={t('loadFailed')}
        rowHeight="h-72"
        className="grid gap-6"
        empty={<EmptyState icon={CheckCheck} title={t('none')} text={t('noneText')} />}
      >
        {(spot) => <PendingSpot spot={spot} />}
      </PagedList>
    </Card>
  );
}
