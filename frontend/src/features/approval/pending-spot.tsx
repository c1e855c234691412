import { approval, type StaffLocationView } from '@coldspot/contracts';
import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PointMap } from '../../components/map/point-map';
import { MediaGrid } from '../../components/media/media-grid';
import { PhotoGrid } from '../../components/photos/photo-grid';
import { SpotMarks } from '../../components/spot/spot-marks';
import { Button } from '../../components/ui/button';
import { useCallMutation } from '../../lib/api/hooks';
import { formatDate, formatPlace, formatPoint } from '../../lib/format';
import { toast, toastFailure } from '../../lib/toast';
import { RejectDialog } from './reject-dialog';

export function PendingSpot({ spot }: { spot: StaffLocationView }): ReactNode {
  const { t } = useTranslation('approval');
  const [rejecting, setRejecting] = useState(false);
  const approve = useCallMutation(approval.approve, {
    onSuccess: ({ name }) => toast(t('approved'), t('approvedText', { name })),
    onError: (error) => toastFailure(t('approveFailed'), error),
  });
  const place = formatPlace(
    spot.nationalPark,
    spot.geographicalArea,
    spot.city,
    spot.province,
    spot.country,
  );
  return (
    <article
      aria-label={spot.name}
      className="grid grid-cols-1 gap-x-8 gap-y-4 border-t pt-6 md:grid-cols-[minmax(0,1fr)_22rem]"
    >
      <div className="grid grid-cols-1 content-start gap-3">
        <div>
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="min-w-0 text-2xl">{spot.name}</h3>
            <SpotMarks spot={spot} />
          </div>
          <p className="text-muted">{place}</p>
        </div>
        <p className="whitespace-pre-line">{spot.comment}</p>
        {spot.photos.length > 0 && (
          <PhotoGrid
            photos={spot.photos}
            subject={spot.name}
            className="h-44 max-w-lg rounded-2xl"
          />
        )}
        <MediaGrid photos={[]} videos={spot.videos} label={spot.name} />
        <p className="text-sm text-muted">
          {t('submitted', { name: spot.submitterName, date: formatDate(spot.createdAt) })}
        </p>
      </div>
      <div className="grid grid-cols-2 content-start gap-3">
        <PointMap label={t('map', { name: spot.name })} point={spot} className="col-span-2 h-52" />
        <p className="col-span-2 text-sm text-muted tabular-nums">{formatPoint(spot)}</p>
        <Button icon={X} disabled={approve.isPending} onClick={() => setRejecting(true)}>
          {t('reject')}
        </Button>
        <Button
          tone="primary"
          icon={Check}
          busy={approve.isPending}
          onClick={() => approve.mutate({ id: spot.id })}
        >
          {t('approve')}
        </Button>
      </div>
      {rejecting && <RejectDialog spot={spot} onClose={() => setRejecting(false)} />}
    </article>
  );
}
