import type { Point } from '@coldspot/contracts';
import { popup } from 'leaflet';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../ui/button';
import { coveredEdges } from './leaflet-map';
import { useMap } from './map-context';

const WIDTH = 264;

interface MapPopupProps {
  at: Point;
  label: string;
  /** How many pixels above the point its tip ends. */
  lift?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. It takes the focus, and hands it back. */
export function MapPopup({
  at: { latitude, longitude },
  label,
  lift = 12,
  onClose,
  children,
}: MapPopupProps): ReactNode {
  const { t } = useTranslation();
  const map = useMap();
  const [element] = useState(() => document.createElement('div'));

  useEffect(() => {
    const opener = document.activeElement;
    const [top, bottom] = coveredEdges(map);
    const layer = popup({
      minWidth: WIDTH,
      maxWidth: WIDTH,
      offset: [0, -lift],
      closeButton: false,
      closeOnClick: false,
      closeOnEscapeKey: false,
      autoPanPaddingTopLeft: [12, top + 64],
      autoPanPaddingBottomRight: [64, bottom + 24],
    });
    layer.setLatLng([latitude, longitude]).setContent(element).addTo(map);
    const focus = (): void =>
      element.querySelector<HTMLElement>('[role=group]')?.focus({ preventScroll: true });
    focus();
    const resizes = new ResizeObserver(() => {
      // Leaflet hides the popup while it measures it, which drops the focus.
      const hadFocus = element.contains(document.activeElement);
      layer.update();
      if (hadFocus && !element.contains(document.activeElement)) focus();
    });
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      layer.remove();
      if (document.activeElement === document.body && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
    };
  }, [map, element, latitude, longitude, lift]);

  return createPortal(
    <div
      role="group"
      aria-label={label}
      tabIndex={-1}
      className="relative outline-none"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onClose();
      }}
    >
      {children}
      <IconButton
        icon={X}
        label={t('close')}
        onClick={onClose}
        className="absolute top-1 right-1 bg-surface/90"
      />
    </div>,
    element,
  );
}
