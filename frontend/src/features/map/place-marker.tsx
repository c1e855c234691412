import type { PlaceView } from '@coldspot/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { MapMarker, Pin } from '../../components/map/map-marker';

const SHOWN_MS = 15_000;

/** Points out a place that was searched for, for a while. */
export function PlaceMarker({ place }: { place: PlaceView }): ReactNode {
  const [expired, setExpired] = useState<PlaceView | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(place), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [place]);
  if (expired === place) return null;
  return (
    <MapMarker at={place}>
      <Pin />
      <span
        role="status"
        className="absolute bottom-16 max-w-64 truncate rounded-lg bg-navy px-2.5 py-1 text-sm font-semibold text-white"
      >
        {place.address}
      </span>
    </MapMarker>
  );
}
