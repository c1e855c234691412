import { dips } from '@coldspot/contracts';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../components/ui/card';
import { PagedList } from '../../components/ui/paged-list';
import { usePagedCall } from '../../lib/api/hooks';
import { DipCard } from './dip-card';

const AT_A_TIME = 3;

export function MyDips(): ReactNode {
  const { t } = useTranslation('dips');
  const query = usePagedCall(dips.list, { mine: true, limit: AT_A_TIME });
  return (
    <Card icon={CalendarCheck} title={t('mine.title')}>
      <PagedList
        query={query}
        failure={t('failed')}
        rowHeight="h-8"
        empty={<p className="text-muted">{t('mine.none')}</p>}
      >
        {(dip) => <DipCard dip={dip} />}
      </PagedList>
    </Card>
  );
}
