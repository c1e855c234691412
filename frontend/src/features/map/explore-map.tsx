import { lazy, type ReactNode } from 'react';
import { MapSlot } from '../../components/map/map-slot';
import type { ExploreMapProps } from './explore-map-canvas';

const Canvas = lazy(async () => ({
  default: (await import('./explore-map-canvas')).ExploreMapCanvas,
}));

/** A page's main map. It keeps its position in the address bar. */
export function ExploreMap({
  className,
  whenNear,
  ...props
}: ExploreMapProps & { className: string; whenNear?: boolean }): ReactNode {
  return (
    <MapSlot className={className} whenNear={whenNear}>
      <Canvas {...props} />
    </MapSlot>
  );
}
