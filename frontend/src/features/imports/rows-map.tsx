import { lazy, type ReactNode } from 'react';
import { MapSlot } from '../../components/map/map-slot';
import type { PinMapProps, RowsMapProps } from './rows-map-canvas';

const RowsCanvas = lazy(async () => ({ default: (await import('./rows-map-canvas')).RowsCanvas }));
const PinCanvas = lazy(async () => ({ default: (await import('./rows-map-canvas')).PinCanvas }));

export function RowsMap(props: RowsMapProps): ReactNode {
  return (
    <MapSlot className="h-80 rounded-2xl border sm:h-104">
      <RowsCanvas {...props} />
    </MapSlot>
  );
}

export function PinMap(props: PinMapProps): ReactNode {
  return (
    <MapSlot className="h-64 rounded-2xl border [&_.leaflet-grab]:cursor-crosshair">
      <PinCanvas {...props} />
    </MapSlot>
  );
}
