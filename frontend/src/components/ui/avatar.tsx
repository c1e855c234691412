import { photoUrl } from '@coldspot/contracts';
import { type ReactNode, useState } from 'react';

const SIZES = {
  small: { box: 'size-9 text-sm', width: 160 },
  medium: { box: 'size-16 text-2xl', width: 160 },
  large: { box: 'size-20 text-3xl ring-4 ring-white/25 sm:size-32 sm:text-5xl', width: 480 },
} as const;

interface AvatarProps {
  name: string;
  /** Without one, or when it cannot be loaded, the name's initials stand in. */
  photo?: string | null;
  size?: keyof typeof SIZES;
}

function initialsOf(name: string): string {
  const [first, ...rest] = name.split(/\s+/).map((word) => Array.from(word)[0]);
  return [first, rest.at(-1)].join('');
}

export function Avatar({ name, photo, size = 'small' }: AvatarProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const { box, width } = SIZES[size];
  return photo && photo !== broken ? (
    <img
      src={photoUrl(photo, width)}
      alt=""
      onError={() => setBroken(photo)}
      className={`shrink-0 rounded-full bg-tint object-cover ${box}`}
    />
  ) : (
    <span
      aria-hidden
      translate="no"
      className={`grid shrink-0 place-items-center rounded-full bg-tint font-display font-bold text-link uppercase ${box}`}
    >
      {initialsOf(name)}
    </span>
  );
}
