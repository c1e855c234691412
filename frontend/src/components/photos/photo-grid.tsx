import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Lightbox } from './lightbox';
import { Photo } from './photo';

/** By the number of photos: the columns, and how many the first one spans. */
const LAYOUTS = [
  'grid-cols-1',
  'grid-cols-[3fr_2fr]',
  'grid-cols-[2fr_1fr] grid-rows-2 *:first:row-span-2',
  'grid-cols-[2fr_1fr_1fr] grid-rows-2 *:first:row-span-2 *:last:col-span-2',
  'grid-cols-[2fr_1fr_1fr] grid-rows-2 *:first:row-span-2',
];

interface PhotoGridProps {
  photos: string[];
  /** What they show. */
  subject: string;
  className: string;
}

/** A mosaic. Each photo opens in the lightbox. */
export function PhotoGrid({ photos, subject, className }: PhotoGridProps): ReactNode {
  const { t } = useTranslation('photos');
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <div
      className={`grid auto-rows-fr gap-1 overflow-hidden ${LAYOUTS[photos.length - 1] ?? ''} ${className}`}
    >
      {photos.map((path, index) => (
        <button
          key={path}
          type="button"
          onClick={() => setOpened(index)}
          aria-label={t('openFull', { number: index + 1, subject })}
          className="relative -outline-offset-4 hover:brightness-105"
        >
          <Photo
            path={path}
            sizes={index === 0 ? 'min(100vw, 960px)' : 'min(40vw, 400px)'}
            className="absolute inset-0 size-full"
          />
        </button>
      ))}
      {opened !== null && (
        <Lightbox
          photos={photos}
          first={opened}
          subject={subject}
          onClose={() => setOpened(null)}
        />
      )}
    </div>
  );
}
