import { geocoding, type PlaceView, type Point, wrapLongitude } from '@coldspot/contracts';
import type { LatLng } from 'leaflet';
import { Crosshair } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMap, useMapEvent } from '../../components/map/map-context';
import { MapMarker, Pin } from '../../components/map/map-marker';
import { MapOverlay } from '../../components/map/map-overlay';
import { MapPopup } from '../../components/map/map-popup';
import { Button } from '../../components/ui/button';
import { useCall } from '../../lib/api/hooks';
import { formatPoint } from '../../lib/format';

export type DroppedPin = Pick<PlaceView, 'latitude' | 'longitude' | 'address'>;

interface PinDropProps {
  onUse: (pin: DroppedPin) => void;
}

const rounded = (degrees: number): number => Number(degrees.toFixed(6));

function PinChoices({
  at,
  onUse,
  onRemove,
}: PinDropProps & { at: Point; onRemove: () => void }): ReactNode {
  const { t } = useTranslation('map');
  const point = { latitude: rounded(at.latitude), longitude: rounded(wrapLongitude(at.longitude)) };
  const place = useCall(
    geocoding.reverse,
    { lat: point.latitude, lon: point.longitude },
    { retry: false },
  );
  const address = place.data?.address ?? formatPoint(point);
  return (
    <div className="grid grid-cols-1 gap-1 p-4 pb-2">
      <p className="pr-8 font-display text-lg leading-tight font-semibold">
        {place.isPending ? t('pin.naming') : address}
      </p>
      <p className="text-muted tabular-nums">{formatPoint(point)}</p>
      <Button tone="primary" className="mt-2" onClick={() => onUse({ ...point, address })}>
        {t('pin.use')}
      </Button>
      <Button tone="quiet" onClick={onRemove}>
        {t('pin.remove')}
      </Button>
    </div>
  );
}

/** While it is rendered, a click on the map drops a pin. */
export function PinDrop({ onUse }: PinDropProps): ReactNode {
  const { t } = useTranslation('map');
  const map = useMap();
  const [pin, setPin] = useState<Point | null>(null);
  const [asking, setAsking] = useState(false);
  const drop = ({ lat, lng }: LatLng): void => {
    setPin({ latitude: lat, longitude: lng });
    setAsking(true);
  };
  useMapEvent('click', ({ latlng }) => drop(latlng));

  return (
    <>
      <MapOverlay className="right-3 bottom-8 rounded-full bg-surface shadow-float">
        <Button tone="quiet" icon={Crosshair} onClick={() => drop(map.getCenter())}>
          {t('pin.atCentre')}
        </Button>
      </MapOverlay>
      {pin && (
        <MapMarker at={pin} raised>
          <button
            type="button"
            aria-label={t('pin.label')}
            onClick={() => setAsking(true)}
            className="pointer-events-auto"
          >
            <Pin />
          </button>
        </MapMarker>
      )}
      {pin && asking && (
        <MapPopup at={pin} label={t('pin.label')} lift={34} onClose={() => setAsking(false)}>
          <PinChoices
            at={pin}
            onRemove={() => setPin(null)}
            onUse={(chosen) => {
              setAsking(false);
              onUse(chosen);
            }}
          />
        </MapPopup>
      )}
    </>
  );
}
