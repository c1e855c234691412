import { PHOTO_WIDTHS, photoUrl } from '@coldspot/contracts';
import { type ReactNode, useState } from 'react';
import peaks from '../../assets/peaks.svg';
import { useAfterPaint } from '../../lib/use-after-paint';

interface PhotoProps {
  /** Without one, or when it cannot be loaded, a drawing stands in. */
  path: string | undefined;
  alt?: string;
  /** How wide it is shown, as the `sizes` attribute has it. */
  sizes: string;
  /** Must fix the size, so that nothing moves when the photo arrives. */
  className: string;
  /** It is in sight as the page opens. The others wait for the first paint. */
  leading?: boolean;
}

export function Photo({ path, alt = '', sizes, className, leading }: PhotoProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const isPainted = useAfterPaint();
  const classes = `bg-sunken object-cover ${className}`;
  if (!path || path === broken) return <img src={peaks} alt="" className={classes} />;
  if (!leading && !isPainted) return <span className={`block ${classes}`} />;
  return (
    <img
      loading={leading ? 'eager' : 'lazy'}
      fetchPriority={leading ? 'high' : undefined}
      sizes={sizes}
      srcSet={PHOTO_WIDTHS.map((width) => `${photoUrl(path, width)} ${width}w`).join(', ')}
      src={photoUrl(path, 480)}
      alt={alt}
      onError={() => setBroken(path)}
      className={classes}
    />
  );
}
