import type { LocationPreview } from '@coldspot/contracts';
import { Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import { Photo } from '../../components/photos/photo';
import { coverOf, SpotMarks, SpotPlace } from '../../components/spot/spot-marks';
import { Badge } from '../../components/ui/badge';
import { formatPoint } from '../../lib/format';
import { useUnits } from '../../lib/units';

export interface SpotCardEvents {
  onOpen: (id: number) => void;
  onHighlight: (spot: LocationPreview | null) => void;
}

export function SpotCard({
  spot,
  onOpen,
  onHighlight,
}: SpotCardEvents & { spot: LocationPreview }): ReactNode {
  const { formatDistance } = useUnits();
  return (
    <article
      onPointerEnter={() => onHighlight(spot)}
      onPointerLeave={() => onHighlight(null)}
      onFocus={() => onHighlight(spot)}
      onBlur={() => onHighlight(null)}
      className="relative flex h-34 gap-3.5 rounded-2xl p-2 -outline-offset-2 outline-link transition hover:bg-sunken/70 has-focus-visible:outline-3"
    >
      <Photo
        path={coverOf(spot)}
        sizes="200px"
        className="h-full w-28 shrink-0 rounded-xl sm:w-36"
      />
      <div className="flex min-w-0 flex-1 flex-col text-sm">
        <h3 className="truncate text-lg leading-6">
          <button
            type="button"
            onClick={() => onOpen(spot.id)}
            className="max-w-full truncate align-top outline-none after:absolute after:inset-0"
          >
            {spot.name}
          </button>
        </h3>
        <SpotPlace spot={spot} />
        <p className="mt-1 line-clamp-2 leading-snug">{spot.comment}</p>
        <div className="mt-auto flex h-6 flex-wrap items-center gap-x-1.5 overflow-hidden">
          <SpotMarks spot={spot} />
          {spot.distanceKm !== undefined && (
            <Badge tone="accent" icon={Navigation}>
              {formatDistance(spot.distanceKm)}
            </Badge>
          )}
          {!spot.approximate && (
            <span className="text-xs leading-6 text-muted tabular-nums">
              {formatPoint(spot, 4)}
            </span>
          )}
        </div>
      </div>
    </article>
  );
}
