import { photoUrl } from '@coldspot/contracts';
import { CircleAlert, LoaderCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { useVideoStatus } from './use-video-status';

interface VideoPlayerProps {
  path: string;
  label: string;
  /** Must fix the size, so that nothing moves when the video is ready. */
  className: string;
}

export function VideoPlayer({ path, label, className }: VideoPlayerProps): ReactNode {
  const { t } = useTranslation('media');
  const { data, isError, refetch } = useVideoStatus(path);
  const [isBroken, setBroken] = useState(false);
  const box = `night rounded-2xl bg-navy ${className}`;

  if (data?.status === 'ready' && !isBroken) {
    return (
      <video
        controls
        playsInline
        preload="metadata"
        src={path}
        poster={photoUrl(path, 960)}
        aria-label={label}
        onError={() => setBroken(true)}
        className={box}
      />
    );
  }

  const canRetry = isBroken || (isError && !data);
  const state = canRetry ? 'unreachable' : (data?.status ?? 'loading');
  const retry = (): void => {
    setBroken(false);
    void refetch();
  };
  return (
    <div
      role="status"
      className={`grid content-center justify-items-center gap-2 p-3 text-center text-sm ${box}`}
    >
      {canRetry || state === 'failed' ? (
        <CircleAlert className="text-xl text-danger" />
      ) : (
        <LoaderCircle className="animate-spin text-xl text-accent" />
      )}
      <p>{t(`status.${state}`)}</p>
      {canRetry && <Button onClick={retry}>{t('uppy.retry')}</Button>}
    </div>
  );
}
