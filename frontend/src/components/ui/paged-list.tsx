import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { FailedState } from './states';

interface PagedListProps<Item> {
  query: UseInfiniteQueryResult<Item[]>;
  /** The title of the failed state. */
  failure: string;
  empty: ReactNode;
  /** A height class, so that the skeleton is as tall as what replaces it. */
  rowHeight: string;
  className?: string;
  children: (item: Item, index: number) => ReactNode;
}

/** A list in each of its states: loading, failed, empty, and with more to come. */
export function PagedList<Item extends { id: number | string }>({
  query,
  failure,
  empty,
  rowHeight,
  className = 'grid gap-3',
  children,
}: PagedListProps<Item>): ReactNode {
  const { t } = useTranslation();
  // The first page is rendered in slices behind the skeleton, so a slow phone stays responsive.
  const isArriving = useDeferredValue(query.isPending);
  if (query.isPending || isArriving) {
    return (
      <div role="status" aria-label={t('loading')} className={className}>
        {[1, 2, 3].map((row) => (
          <div key={row} className={`skeleton ${rowHeight}`} />
        ))}
      </div>
    );
  }
  if (!query.data) return <FailedState title={failure} query={query} />;
  if (query.data.length === 0) return empty;
  return (
    <>
      <ul className={className}>
        {query.data.map((item, index) => (
          <li key={item.id} className="min-w-0">
            {children(item, index)}
          </li>
        ))}
      </ul>
      {query.hasNextPage && (
        <div className="py-4 text-center">
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            {t(query.isFetchNextPageError ? 'retry' : 'showMore')}
          </Button>
        </div>
      )}
    </>
  );
}
