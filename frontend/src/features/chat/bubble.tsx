import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MediaGrid } from '../../components/media/media-grid';
import { classNames } from '../../lib/class-names';
import type { Draft } from './outbox';

const TONES = {
  theirs: 'rounded-tl-md bg-sunken',
  own: 'rounded-tr-md bg-tint',
  failed: 'rounded-tr-md bg-danger-tint',
};

interface BubbleProps {
  content: Partial<Draft>;
  tone: keyof typeof TONES;
  /** Whose photos and videos these are. */
  mediaLabel: string;
  title?: string;
}

export function Bubble({ content, tone, mediaLabel, title }: BubbleProps): ReactNode {
  const { t } = useTranslation('chat');
  const { message, photos = [], videos = [] } = content;
  return (
    <div
      data-anchor
      title={title}
      className={classNames('max-w-lg min-w-0 overflow-hidden rounded-2xl', TONES[tone])}
    >
      {message && (
        <p dir="auto" className="px-3.5 py-2 wrap-anywhere whitespace-pre-wrap">
          {message}
        </p>
      )}
      {!message && !content.photos && (
        <p className="px-3.5 py-2 text-muted italic">{t('list.mediaLocked')}</p>
      )}
      {photos.length + videos.length > 0 && (
        <div className="p-1.5">
          <MediaGrid compact photos={photos} videos={videos} label={mediaLabel} />
        </div>
      )}
    </div>
  );
}
