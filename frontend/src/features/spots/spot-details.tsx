import { isStaff, type LocationView } from '@coldspot/contracts';
import { Navigation, Share2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../../components/brand/landscape';
import { MediaGrid } from '../../components/media/media-grid';
import { PhotoGrid } from '../../components/photos/photo-grid';
import { FavoriteButton } from '../../components/spot/favorite-button';
import { SpotMarks } from '../../components/spot/spot-marks';
import { SpotRating } from '../../components/spot/today-marks';
import { Button, ButtonLink } from '../../components/ui/button';
import { DialogTitle } from '../../components/ui/dialog';
import { formatPlace } from '../../lib/format';
import { useUser } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';
import { ApprovalNotice } from './approval-notice';
import { OwnerActions } from './owner-actions';
import { SpotGlance } from './spot-glance';
import { Slot, type SpotSlots } from './spot-slots';
import { Prohibition, SpotTraits } from './spot-traits';
import { Submitter } from './submitter';
import { Whereabouts } from './whereabouts';

const SECTIONS = ['hazards', 'conditions', 'weather', 'dips', 'reviews'] as const;

function ShareButton({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('spots');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(`${location.origin}/?location=${id}`);
      toast(t('share.copied'), t('share.copiedText'));
    } catch {
      toastFailure(t('share.failed'), t('share.failedText'));
    }
  };
  return (
    <Button icon={Share2} onClick={() => void copy()}>
      {t('share.button')}
    </Button>
  );
}

function DirectionsButton({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('spots');
  const directions = new URLSearchParams({
    api: '1',
    destination: `${spot.latitude},${spot.longitude}`,
  });
  return (
    <ButtonLink
      to={`https://www.google.com/maps/dir/?${directions}`}
      target="_blank"
      rel="noreferrer"
      tone="primary"
      icon={Navigation}
    >
      {t('details.directions')}
    </ButtonLink>
  );
}

export function SpotDetails({
  spot,
  slots,
  onDeleted,
}: {
  spot: LocationView;
  slots: SpotSlots;
  onDeleted: () => void;
}): ReactNode {
  const { t } = useTranslation('spots');
  const user = useUser();
  const isOwn = spot.submittedBy === user?.id;
  const isApproved = spot.approvalStatus === 'approved';
  const isProhibited = spot.access === 'prohibited';
  const sections = SECTIONS.filter((name) => name !== 'dips' || !isProhibited);
  return (
    <>
      {spot.photos.length > 0 ? (
        <PhotoGrid photos={spot.photos} subject={spot.name} className="h-48 sm:h-72" />
      ) : (
        <div className="relative isolate h-28">
          <Landscape variant="banner" />
        </div>
      )}
      <div className="grid grid-cols-1 gap-5 p-5 sm:p-8">
        <div className="flex flex-wrap items-start justify-between gap-x-4">
          <div className="min-w-0">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <DialogTitle className="min-w-0 text-3xl sm:text-4xl">{spot.name}</DialogTitle>
              <SpotMarks spot={spot} />
            </div>
            <div className="mt-1 flex flex-wrap items-center gap-x-3 text-muted">
              <SpotRating spot={spot} />
              <p className="min-w-0">{formatPlace(spot.city, spot.province, spot.country)}</p>
            </div>
          </div>
          <Slot>{slots.care?.(spot)}</Slot>
        </div>
        <ApprovalNotice spot={spot} />
        <Prohibition spot={spot} />
        {isApproved && <SpotGlance spot={spot} />}
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
          {!isProhibited && <DirectionsButton spot={spot} />}
          {isApproved && (
            <>
              <Slot>{slots.actions?.(spot)}</Slot>
              <FavoriteButton spot={spot} />
              <ShareButton id={spot.id} />
            </>
          )}
        </div>
        <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 md:grid-cols-[minmax(0,1fr)_18rem]">
          <div className="grid grid-cols-1 gap-5">
            <p className="text-[1.0625rem] leading-relaxed whitespace-pre-line">{spot.comment}</p>
            <SpotTraits spot={spot} />
            <MediaGrid photos={[]} videos={spot.videos} label={spot.name} />
            {isApproved && sections.map((name) => <Slot key={name}>{slots[name]?.(spot)}</Slot>)}
          </div>
          <div className="grid grid-cols-1 gap-4 has-data-fullscreen:z-20 md:sticky md:top-22">
            <Whereabouts spot={spot} isCoarse={spot.approximate && !isOwn && !isStaff(user)} />
            <Submitter spot={spot} />
          </div>
        </div>
        <p className="flex gap-2.5 border-t pt-4 text-sm text-muted">
          <TriangleAlert className="mt-0.5 text-caution" />
          <span>{t(spot.sample ? 'details.sampleNote' : 'details.caution')}</span>
        </p>
        {isOwn && <OwnerActions spot={spot} onDeleted={onDeleted} />}
      </div>
    </>
  );
}
