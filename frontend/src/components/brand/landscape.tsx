import type { ReactNode } from 'react';
import lake from '../../assets/lake.svg';

/** Fills its positioned, isolated parent, behind the content. A banner is dimmed, to carry text. */
export function Landscape({ variant }: { variant: 'scene' | 'banner' }): ReactNode {
  const isBanner = variant === 'banner';
  return (
    <div className="absolute inset-0 -z-10 bg-navy">
      <img
        src={lake}
        alt=""
        fetchPriority={isBanner ? undefined : 'high'}
        className={`size-full object-cover ${isBanner ? 'object-[70%_30%]' : 'object-[72%_100%]'}`}
      />
      {isBanner && (
        <div className="absolute inset-0 bg-linear-to-r from-navy from-10% via-navy/80 to-navy/65 lg:via-navy/65 lg:to-navy/5" />
      )}
    </div>
  );
}
