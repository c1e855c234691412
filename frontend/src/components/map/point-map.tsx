import { lazy, type ReactNode } from 'react';
import { MapSlot } from './map-slot';
import type { PointMapProps } from './point-map-canvas';

const Canvas = lazy(async () => ({ default: (await import('./point-map-canvas')).PointMapCanvas }));

/** A small map of one place. */
export function PointMap({
  className,
  ...props
}: PointMapProps & { className: string }): ReactNode {
  return (
    <MapSlot className={`rounded-2xl border ${className}`}>
      <Canvas {...props} />
    </MapSlot>
  );
}
