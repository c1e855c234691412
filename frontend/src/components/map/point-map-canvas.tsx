import type { Point } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { BaseMap } from './base-map';
import { MapArea, MapMarker, Pin } from './map-marker';

const ZOOM = { exact: 10, approximate: 11 };

export interface PointMapProps {
  label: string;
  point: Point;
  approximate?: boolean;
}

export function PointMapCanvas({
  label,
  point: { latitude, longitude },
  approximate,
}: PointMapProps): ReactNode {
  const at = { latitude, longitude };
  return (
    <BaseMap
      embedded
      label={label}
      view={{ ...at, zoom: approximate ? ZOOM.approximate : ZOOM.exact }}
    >
      {approximate ? (
        <MapArea at={at} />
      ) : (
        <MapMarker at={at}>
          <Pin />
        </MapMarker>
      )}
    </BaseMap>
  );
}
