import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { HeldPhoto } from '../../lib/offline/database';
import { RemoveCorner } from './attachment-strip';

function Thumbnail({ blob, alt }: { blob: Blob; alt: string }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => {
        image.removeAttribute('src');
        URL.revokeObjectURL(url);
      };
    },
    [blob],
  );
  return <img ref={show} alt={alt} className="size-full rounded-xl bg-sunken object-cover" />;
}

interface HeldPhotoStripProps {
  photos: HeldPhoto[];
  onRemove?: (photo: HeldPhoto) => void;
}

/** Photos that are only on this device. */
export function HeldPhotoStrip({ photos, onRemove }: HeldPhotoStripProps): ReactNode {
  const { t } = useTranslation('offline');
  if (photos.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-4 pt-3 pr-3">
      {photos.map((photo, index) => (
        <li key={photo.id} className="relative size-24">
          <Thumbnail blob={photo.blob} alt={t('photos.numbered', { number: index + 1 })} />
          {onRemove && (
            <RemoveCorner
              label={t('photos.remove', { number: index + 1 })}
              onClick={() => onRemove(photo)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
