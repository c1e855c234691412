import { photoUrl } from '@coldspot/contracts';
import type { ReactNode } from 'react';

export function Avatar({ name, photo }: { name: string; photo?: string | null }): ReactNode {
  return photo ? (
    <img src={photoUrl(photo, 160)} alt="" className="size-9 shrink-0 rounded-full object-cover" />
  ) : (
    <span
      aria-hidden
      translate="no"
      className="grid size-9 shrink-0 place-items-center rounded-full bg-tint font-display font-bold text-link uppercase"
    >
      {Array.from(name)[0]}
    </span>
  );
}
