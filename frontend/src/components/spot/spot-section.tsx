import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface SpotSectionProps {
  title: string;
  icon: LucideIcon;
  /** A button: beside the heading, or on a phone under the content. */
  action?: ReactNode;
  children: ReactNode;
}

/** One part of a spot's dialog. */
export function SpotSection({ title, icon: Icon, action, children }: SpotSectionProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className="grid grid-cols-1 items-center gap-3 sm:grid-cols-[minmax(0,1fr)_auto]"
    >
      <h3 id={id} className="flex items-center gap-2 text-xl">
        <Icon className="text-[0.9em] text-link" />
        <span>{title}</span>
      </h3>
      <div className="col-span-full grid grid-cols-1 gap-3">{children}</div>
      {action && (
        <div className="grid sm:col-start-2 sm:row-start-1 sm:max-w-64 lg:max-w-80">{action}</div>
      )}
    </section>
  );
}
