import type { LocationView } from '@coldspot/contracts';
import { Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { Photo } from '../photos/photo';

const BOX = 'size-14 shrink-0 rounded-xl';

export function SpotThumbnail({ spot: { photos } }: { spot: LocationView }): ReactNode {
  return photos[0] ? (
    <Photo path={photos[0]} sizes="56px" className={BOX} />
  ) : (
    <span className={`${BOX} grid place-items-center bg-sunken text-muted`}>
      <Waves />
    </span>
  );
}
