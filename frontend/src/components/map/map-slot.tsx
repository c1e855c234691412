import { LoaderCircle } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useAfterPaint } from '../../lib/use-after-paint';

export function MapLoading(): ReactNode {
  const { t } = useTranslation('map');
  return (
    <p
      role="status"
      className="flex size-full items-center justify-center gap-2 bg-map-land font-medium text-muted"
    >
      <LoaderCircle className="animate-spin" />
      {t('loadingMap')}
    </p>
  );
}

/** Holds a map's place while Leaflet loads. The class gives it its size. */
export function MapSlot({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  const isPainted = useAfterPaint();
  return (
    <div className={`overflow-hidden bg-map-land ${className}`}>
      <Suspense fallback={<MapLoading />}>{isPainted ? children : <MapLoading />}</Suspense>
    </div>
  );
}
