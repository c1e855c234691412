import type { LocationPreview } from '@coldspot/contracts';
import { Heart, LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Landscape } from '../../components/brand/landscape';
import { LockedFeatures } from '../../components/spot/locked-features';
import { MediaCounts, SpotMarks, SpotPlace } from '../../components/spot/spot-marks';
import { Button, ButtonLink } from '../../components/ui/button';
import { DialogTitle } from '../../components/ui/dialog';
import { formatAuthor } from '../../lib/format';
import { useSignInLinks } from '../../lib/session';
import { Slot, type SpotSlots } from './spot-slots';
import { Prohibition } from './spot-traits';

/** A spot as visitors see it. */
export function SpotPreview({
  spot,
  slots,
}: {
  spot: LocationPreview;
  slots: SpotSlots;
}): ReactNode {
  const { t } = useTranslation(['spots', 'app']);
  const links = useSignInLinks();
  return (
    <>
      <div className="night relative isolate bg-navy grid grid-cols-1 gap-1 px-6 pt-20 pb-5">
        <Landscape variant="banner" />
        <DialogTitle className="text-3xl">{spot.name}</DialogTitle>
        <SpotPlace spot={spot} />
      </div>
      <div className="grid grid-cols-1 gap-4 p-6 pb-3">
        <div className="flex flex-wrap gap-1.5">
          <SpotMarks spot={spot} />
          <MediaCounts spot={spot} />
          <Slot>{slots.care?.(spot)}</Slot>
        </div>
        <Prohibition spot={spot} />
        <p className="text-lg whitespace-pre-line">
          {spot.truncated ? t('preview.excerpt', { text: spot.comment }) : spot.comment}
        </p>
        <p className="text-sm text-muted">
          {t('details.postedBy', { name: formatAuthor(spot.submitterName) })}
        </p>
        <Slot>{slots.hazards?.(spot)}</Slot>
        <LockedFeatures />
        <div className="grid grid-cols-2 gap-x-3 gap-y-1">
          <ButtonLink reloadDocument to={links.signIn} tone="primary" icon={LogIn}>
            {t('app:signIn')}
          </ButtonLink>
          <Button disabled icon={Heart}>
            {t('preview.signInToSave')}
          </Button>
          <Link to={links.register} className="text-action col-span-2 justify-self-center">
            {t('preview.register')}
          </Link>
        </div>
      </div>
    </>
  );
}
