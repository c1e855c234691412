import { LocateFixed, SearchX, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { PagedList } from '../../components/ui/paged-list';
import { EmptyState } from '../../components/ui/states';
import { useMyPosition } from '../../lib/use-my-position';
import { SpotCard, type SpotCardEvents } from './spot-card';
import type { SpotSearch } from './use-spot-search';

export function SpotList({
  search,
  ...events
}: SpotCardEvents & { search: SpotSearch }): ReactNode {
  const { t } = useTranslation('search');
  const { q, near, setNear, setText, results } = search;
  const { locate, locating } = useMyPosition(setNear);
  const count = results.data?.length;
  const order = near ? 'nearest' : q ? 'bestMatch' : 'newest';
  return (
    <>
      <div className="flex items-center justify-between gap-3 px-4 pb-2 lg:border-b lg:px-5 lg:py-3">
        <div className="min-w-0">
          <h2 className="truncate text-xl">{q ? t('resultsFor', { q }) : t('title')}</h2>
          <p role="status" className="truncate text-sm text-muted">
            {q && count && !near
              ? t(results.hasNextPage ? 'manyFound' : 'found', { count })
              : t(`order.${order}`)}
          </p>
        </div>
        <Button
          tone={near ? 'primary' : 'outline'}
          icon={LocateFixed}
          aria-pressed={near !== null}
          busy={locating}
          className="shrink-0"
          onClick={near ? () => setNear(null) : locate}
        >
          {t('nearMe')}
        </Button>
      </div>
      <div
        key={`${order} ${q ?? ''}`}
        className="min-h-125 p-2 lg:h-125 lg:overflow-y-auto lg:px-3"
      >
        <PagedList
          query={results}
          failure={t(q ? 'searchFailed' : 'listFailed')}
          rowHeight="h-34"
          className="grid gap-1"
          empty={
            q ? (
              <EmptyState icon={SearchX} title={t('noneFound')} text={t('noneFoundHint')}>
                <Button onClick={() => setText('')}>{t('showAll')}</Button>
              </EmptyState>
            ) : (
              <EmptyState icon={Waves} title={t('noneYet')} text={t('noneYetHint')} />
            )
          }
        >
          {(spot) => <SpotCard spot={spot} {...events} />}
        </PagedList>
      </div>
    </>
  );
}
