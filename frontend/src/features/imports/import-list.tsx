import { importReview, imports, type ImportState, type ImportView } from '@coldspot/contracts';
import { ChevronRight, FolderInput } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge } from '../../components/ui/badge';
import { Card } from '../../components/ui/card';
import { PagedList } from '../../components/ui/paged-list';
import { EmptyState } from '../../components/ui/states';
import { usePagedCall } from '../../lib/api/hooks';
import { formatDate } from '../../lib/format';

const TONES: Partial<Record<ImportState, ComponentProps<typeof Badge>['tone']>> = {
  submitted: 'caution',
  approved: 'accent',
  rejected: 'danger',
};

function Entry({ batch, showsSender }: { batch: ImportView; showsSender: boolean }): ReactNode {
  const { t } = useTranslation('imports');
  const facts = [
    batch.state !== 'undone' && t('locations', { count: batch.counts.ready }),
    showsSender && batch.submitterName,
    formatDate(batch.createdAt),
  ];
  return (
    <Link
      to={`/import/${batch.id}`}
      className="flex items-center gap-3 rounded-2xl border p-4 hover:bg-sunken"
    >
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1.5">
        <span className="grid min-w-0 grow basis-56 grid-cols-1">
          <span className="truncate font-semibold">{batch.filename || t('unnamed')}</span>
          <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
        </span>
        <Badge tone={TONES[batch.state]}>{t(`states.${batch.state}.badge`)}</Badge>
      </span>
      <ChevronRight className="text-muted" />
    </Link>
  );
}

function ImportList({ whose }: { whose: 'mine' | 'waiting' }): ReactNode {
  const { t } = useTranslation('imports');
  const query = usePagedCall(whose === 'mine' ? imports.mine : importReview.waiting, { limit: 20 });
  return (
    <Card icon={FolderInput} title={t(`lists.${whose}.title`)}>
      <PagedList
        query={query}
        failure={t('failed')}
        rowHeight="h-20"
        empty={
          <EmptyState
            icon={FolderInput}
            title={t(`lists.${whose}.none`)}
            text={t(`lists.${whose}.noneText`)}
          />
        }
      >
        {(batch) => <Entry batch={batch} showsSender={whose === 'waiting'} />}
      </PagedList>
    </Card>
  );
}

export const MyImports = (): ReactNode => <ImportList whose="mine" />;
export const WaitingImports = (): ReactNode => <ImportList whose="waiting" />;
