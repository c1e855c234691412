import { CircleAlert, LoaderCircle, Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Photo } from '../photos/photo';
import { useVideoStatus } from './use-video-status';

const VIDEO_ICONS = {
  loading: <LoaderCircle className="animate-spin" />,
  preparing: <LoaderCircle className="animate-spin" />,
  ready: <Play className="fill-current" />,
  failed: <CircleAlert className="text-danger" />,
  unreachable: <CircleAlert className="text-danger" />,
};

function VideoThumbnail({ path, name }: { path: string; name: string }): ReactNode {
  const { t } = useTranslation('media');
  const { data, isError } = useVideoStatus(path);
  const state = data?.status ?? (isError ? 'unreachable' : 'loading');
  const label = t('problem', { name, cause: t(`status.${state}`) });
  return (
    <div
      role="img"
      aria-label={label}
      title={label}
      className="night grid size-full place-items-center overflow-hidden rounded-xl bg-navy"
    >
      {state === 'ready' && (
        <Photo path={path} sizes="96px" className="absolute size-full rounded-xl" />
      )}
      <span className="relative rounded-full bg-navy/75 p-1.5 text-xs">{VIDEO_ICONS[state]}</span>
    </div>
  );
}

/** The button is 44 pixels, though its disc is small enough to leave the picture seen. */
export function RemoveCorner({
  label,
  onClick,
}: {
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      onClick={onClick}
      className="absolute -top-4 -right-4 grid size-11 place-items-center rounded-full -outline-offset-8"
    >
      <span className="night rounded-full border border-edge bg-navy p-1 text-xs">
        <X />
      </span>
    </button>
  );
}

interface AttachmentStripProps {
  photos: string[];
  videos: string[];
  onRemove: (path: string) => void;
  /** 96 pixels instead of 64, for a form. */
  large?: boolean;
}

/** Uploads that are waiting to be sent or saved. */
export function AttachmentStrip({
  photos,
  videos,
  onRemove,
  large,
}: AttachmentStripProps): ReactNode {
  const { t } = useTranslation('media');
  const items = [
    ...photos.map((path, index) => ({ kind: 'photo' as const, path, number: index + 1 })),
    ...videos.map((path, index) => ({ kind: 'video' as const, path, number: index + 1 })),
  ];
  if (items.length === 0) return null;
  return (
    <ul aria-label={t('attachments')} className="flex flex-wrap gap-4 pt-3 pr-3">
      {items.map(({ kind, path, number }) => (
        <li key={path} className={`relative ${large ? 'size-24' : 'size-16'}`}>
          {kind === 'photo' ? (
            <Photo
              path={path}
              alt={t('photo.numbered', { number })}
              sizes="96px"
              className="size-full rounded-xl"
            />
          ) : (
            <VideoThumbnail path={path} name={t('video.numbered', { number })} />
          )}
          <RemoveCorner label={t(`${kind}.remove`, { number })} onClick={() => onRemove(path)} />
        </li>
      ))}
    </ul>
  );
}
