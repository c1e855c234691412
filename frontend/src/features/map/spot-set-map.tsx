import { lazy, type ReactNode } from 'react';
import { MapSlot } from '../../components/map/map-slot';
import type { SpotSetMapProps } from './spot-set-map-canvas';

const Canvas = lazy(async () => ({
  default: (await import('./spot-set-map-canvas')).SpotSetMapCanvas,
}));

/** A map of these spots and no others. */
export function SpotSetMap({
  className,
  ...props
}: SpotSetMapProps & { className: string }): ReactNode {
  return (
    <MapSlot className={className}>
      <Canvas {...props} />
    </MapSlot>
  );
}
