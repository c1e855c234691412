import { gifts, type GiftView } from '@coldspot/contracts';
import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AnchoredCard } from '../../components/ui/anchored-card';
import { Badge } from '../../components/ui/badge';
import { ButtonLink } from '../../components/ui/button';
import { PagedList } from '../../components/ui/paged-list';
import { usePagedCall } from '../../lib/api/hooks';
import { formatDate } from '../../lib/format';
import { formatMoney } from '../../lib/money';

function GiftRow({ gift }: { gift: GiftView }): ReactNode {
  const { t } = useTranslation('gifts');
  return (
    <div className="flex items-center justify-between gap-4 border-t py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="font-semibold">{t(`frequency.${gift.frequency}`)}</span>
        <time dateTime={gift.createdAt} className="text-muted">
          {formatDate(gift.createdAt)}
        </time>
        {gift.state !== 'paid' && (
          <Badge tone="caution">
            {t(`state.${gift.state}`, { amount: formatMoney(gift.refundedCents) })}
          </Badge>
        )}
        {gift.sample && <Badge tone="caution">{t('sample')}</Badge>}
      </div>
      <span className="shrink-0 font-semibold tabular-nums">{formatMoney(gift.amountCents)}</span>
    </div>
  );
}

/** The user's gifts, under `children`. */
export function MyGiving({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('gifts');
  const query = usePagedCall(gifts.mine, { limit: 12 });
  return (
    <AnchoredCard anchor="#giving" icon={HandHeart} title={t('mine.title')}>
      {children}
      <PagedList
        query={query}
        failure={t('mine.failed')}
        rowHeight="my-1 h-10"
        className="grid"
        empty={<p className="text-muted">{t('mine.none')}</p>}
      >
        {(gift) => <GiftRow gift={gift} />}
      </PagedList>
      <ButtonLink to="/subscribe" className="sm:justify-self-start">
        {t('mine.give')}
      </ButtonLink>
    </AnchoredCard>
  );
}
