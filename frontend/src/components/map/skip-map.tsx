import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { useMapHost } from './map-context';
import { MapOverlay } from './map-overlay';

/** Spares the keyboard a stop at each of hundreds of markers. It shows while it has the focus. */
export function SkipMap(): ReactNode {
  const { t } = useTranslation('map');
  const { exit } = useMapHost();
  return (
    <MapOverlay className="top-3 left-3 z-10 not-focus-within:-translate-y-48 in-data-fullscreen:hidden">
      <Button tone="primary" onClick={() => exit.focus({ preventScroll: true })}>
        {t('skip')}
      </Button>
    </MapOverlay>
  );
}
