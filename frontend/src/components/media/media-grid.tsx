import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Lightbox } from '../photos/lightbox';
import { Photo } from '../photos/photo';
import { VideoPlayer } from './video-player';

interface MediaGridProps {
  photos: string[];
  videos: string[];
  /** What they show, or whose they are. It completes "Video 1 of …". */
  label: string;
  /** Keeps each item within 192 pixels. */
  compact?: boolean;
}

/** Photos that open in a lightbox, and videos with their players. */
export function MediaGrid({ photos, videos, label, compact }: MediaGridProps): ReactNode {
  const { t } = useTranslation(['media', 'photos']);
  const [opened, setOpened] = useState<number | null>(null);
  if (photos.length + videos.length === 0) return null;
  return (
    <div className={compact ? 'flex flex-wrap gap-1.5' : 'grid grid-cols-2 gap-2 sm:grid-cols-4'}>
      {photos.map((path, index) => (
        <button
          key={path}
          type="button"
          aria-label={t('photos:openFull', { number: index + 1, subject: label })}
          onClick={() => setOpened(index)}
          className="max-w-full rounded-2xl hover:brightness-105"
        >
          <Photo
            path={path}
            sizes={compact ? '192px' : '300px'}
            className={`aspect-square rounded-2xl ${compact ? (photos.length > 1 ? 'w-28' : 'w-48') : 'w-full'}`}
          />
        </button>
      ))}
      {videos.map((path, index) => (
        <VideoPlayer
          key={path}
          path={path}
          label={t('videoOf', { number: index + 1, subject: label })}
          className={compact ? 'size-48 max-w-full' : 'col-span-2 h-64 w-full only:col-span-full'}
        />
      ))}
      {opened !== null && (
        <Lightbox photos={photos} first={opened} subject={label} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}
