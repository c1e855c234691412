import { dips, type LocationView } from '@coldspot/contracts';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SpotSection } from '../../components/spot/spot-section';
import { PagedList } from '../../components/ui/paged-list';
import { usePagedCall } from '../../lib/api/hooks';
import { DipCard } from './dip-card';
import { LinkedDip } from './linked-dip';
import { ScheduleButton } from './schedule-button';

const AT_A_TIME = 3;

/** A section of a spot's dialog, which leaves it out where entry is prohibited. */
export function SpotDips({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('dips');
  const query = usePagedCall(dips.atLocation, { id: spot.id, limit: AT_A_TIME });
  return (
    <SpotSection title={t('title')} icon={CalendarDays} action={<ScheduleButton spot={spot} />}>
      <PagedList
        query={query}
        failure={t('failed')}
        empty={<p className="text-muted">{t('noneHere')}</p>}
        rowHeight="h-8"
      >
        {(dip) => <DipCard dip={dip} atSpot />}
      </PagedList>
      <LinkedDip />
    </SpotSection>
  );
}
