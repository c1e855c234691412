import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface SpotSectionProps {
  title: string;
  icon: LucideIcon;
  /** A button at the end of the heading's row. */
  action?: ReactNode;
  children: ReactNode;
}

/** One part of a spot's dialog. */
export function SpotSection({ title, icon: Icon, action, children }: SpotSectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3 border-t pt-5">
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h3 id={id} className="flex items-center gap-2 text-xl">
          <Icon className="text-[0.9em] text-link" />
          <span>{title}</span>
        </h3>
        {action}
      </div>
      {children}
    </section>
  );
}
