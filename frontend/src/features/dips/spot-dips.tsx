import { dips, isStaff, type LocationView } from '@coldspot/contracts';
import { CalendarDays, CalendarPlus } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SpotSection } from '../../components/spot/spot-section';
import { Button, ButtonLink } from '../../components/ui/button';
import { PagedList } from '../../components/ui/paged-list';
import { usePagedCall } from '../../lib/api/hooks';
import { useUser } from '../../lib/session';
import { DipCard } from './dip-card';
import { LinkedDip, useLinkedDip } from './linked-dip';

const ScheduleDialog = lazy(async () => ({
  default: (await import('./schedule-dialog')).ScheduleDialog,
}));

const AT_A_TIME = 3;

function ScheduleButton({ locationId }: { locationId: number }): ReactNode {
  const { t } = useTranslation('dips');
  const user = useUser();
  const { open } = useLinkedDip();
  const [scheduling, setScheduling] = useState(false);
  const close = (): void => setScheduling(false);
  const show = (dipId: number): void => {
    close();
    open(dipId);
  };
  if (!user?.isCommunityMember && !isStaff(user)) {
    return <ButtonLink to="/donate">{t('schedule.join')}</ButtonLink>;
  }
  return (
    <>
      <Button icon={CalendarPlus} onClick={() => setScheduling(true)}>
        {t('schedule.title')}
      </Button>
      <Suspense>
        {scheduling && (
          <ScheduleDialog locationId={locationId} onScheduled={show} onClose={close} />
        )}
      </Suspense>
    </>
  );
}

/** A section of a spot's dialog, which leaves it out where entry is prohibited. */
export function SpotDips({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('dips');
  const query = usePagedCall(dips.atLocation, { id: spot.id, limit: AT_A_TIME });
  return (
    <SpotSection
      title={t('title')}
      icon={CalendarDays}
      action={<ScheduleButton locationId={spot.id} />}
    >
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
