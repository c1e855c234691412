import { PHOTO_WIDTHS, photoUrl } from '@coldspot/contracts';
import { type ReactNode, useState } from 'react';
import peaks from '../../assets/peaks.svg';

interface PhotoProps {
  /** Without one, or when it cannot be loaded, a drawing stands in. */
  path: string | undefined;
  alt?: string;
  /** How wide it is shown, as the `sizes` attribute has it. */
  sizes: string;
  /** Must fix the size, so that nothing moves when the photo arrives. */
  className: string;
}

export function Photo({ path, alt = '', sizes, className }: PhotoProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const classes = `bg-sunken object-cover ${className}`;
  if (!path || path === broken) return <img src={peaks} alt="" className={classes} />;
  return (
    <img
      loading="lazy"
      sizes={sizes}
      srcSet={PHOTO_WIDTHS.map((width) => `${photoUrl(path, width)} ${width}w`).join(', ')}
      src={photoUrl(path, 480)}
      alt={alt}
      onError={() => setBroken(path)}
      className={classes}
    />
  );
}
