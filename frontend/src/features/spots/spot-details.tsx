import { COARSE_DECIMALS, isStaff, type LocationView } from '@coldspot/contracts';
import { Navigation, Share2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../../components/brand/landscape';
import { PointMap } from '../../components/map/point-map';
import { MediaGrid } from '../../components/media/media-grid';
import { PhotoGrid } from '../../components/photos/photo-grid';
import { FavoriteButton } from '../../components/spot/favorite-button';
import { SpotMarks } from '../../components/spot/spot-marks';
import { Button, ButtonLink } from '../../components/ui/button';
import { DialogTitle } from '../../components/ui/dialog';
import { formatPlace, formatPoint } from '../../lib/format';
import { useUser } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';
import { ApprovalNotice } from './approval-notice';
import { OwnerActions } from './owner-actions';
import { Slot, type SpotSlots } from './spot-slots';
import { Submitter } from './submitter';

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

function Whereabouts({ spot, isCoarse }: { spot: LocationView; isCoarse: boolean }): ReactNode {
  const { t } = useTranslation('spots');
  const facts = [
    [t('details.coordinates'), formatPoint(spot, isCoarse ? COARSE_DECIMALS : undefined)],
    [t('fields.park'), spot.nationalPark],
    [t('fields.area'), spot.geographicalArea],
  ].filter(([, value]) => value);
  return (
    <div className="grid grid-cols-1 content-start gap-3">
      <PointMap
        label={t('details.map', { name: spot.name })}
        point={spot}
        approximate={isCoarse}
        className="h-56"
      />
      <dl className="divide-y text-sm">
        {facts.map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4 py-2">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="min-w-0 text-right font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      {spot.approximate && (
        <p className="text-sm text-muted">
          {t(isCoarse ? 'details.coarse' : 'details.coarseForOthers')}
        </p>
      )}
    </div>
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
  const directions = new URLSearchParams({
    api: '1',
    destination: `${spot.latitude},${spot.longitude}`,
  });
  return (
    <>
      {spot.photos.length > 0 ? (
        <PhotoGrid photos={spot.photos} subject={spot.name} className="h-56 sm:h-80" />
      ) : (
        <div className="relative isolate h-28">
          <Landscape variant="banner" />
        </div>
      )}
      <div className="grid grid-cols-1 gap-x-10 gap-y-6 p-5 sm:p-8 md:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 content-start gap-5">
          <div>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <DialogTitle className="min-w-0 text-3xl sm:text-4xl">{spot.name}</DialogTitle>
              <SpotMarks spot={spot} />
              <Slot>{slots.care?.(spot)}</Slot>
            </div>
            <p className="mt-1 text-muted">{formatPlace(spot.city, spot.province, spot.country)}</p>
          </div>
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            <ButtonLink
              to={`https://www.google.com/maps/dir/?${directions}`}
              target="_blank"
              rel="noreferrer"
              tone="primary"
              icon={Navigation}
            >
              {t('details.directions')}
            </ButtonLink>
            {spot.approvalStatus === 'approved' && <Slot>{slots.actions?.(spot)}</Slot>}
            {spot.approvalStatus === 'approved' && <FavoriteButton spot={spot} />}
            {spot.approvalStatus === 'approved' && <ShareButton id={spot.id} />}
          </div>
          <ApprovalNotice spot={spot} />
          <p className="text-[1.0625rem] leading-relaxed whitespace-pre-line">{spot.comment}</p>
          <MediaGrid photos={[]} videos={spot.videos} label={spot.name} />
          {spot.approvalStatus === 'approved' &&
            (['weather', 'dips', 'reviews'] as const).map((name) => (
              <Slot key={name}>{slots[name]?.(spot)}</Slot>
            ))}
          <Submitter spot={spot} />
          <p className="flex gap-2.5 border-t pt-4 text-sm text-muted">
            <TriangleAlert className="mt-0.5 text-caution" />
            <span>{t(spot.sample ? 'details.sampleNote' : 'details.caution')}</span>
          </p>
          {isOwn && <OwnerActions spot={spot} onDeleted={onDeleted} />}
        </div>
        <Whereabouts spot={spot} isCoarse={spot.approximate && !isOwn && !isStaff(user)} />
      </div>
    </>
  );
}
