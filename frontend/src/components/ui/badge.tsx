import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  /** A lesser fact, beside badges that must stand out. */
  plain: 'pr-1.5 text-muted',
  neutral: 'bg-sunken px-2.5 text-muted',
  accent: 'bg-tint px-2.5 text-link',
  caution: 'bg-caution-tint px-2.5 text-caution',
  danger: 'bg-danger-tint px-2.5 text-danger',
};

interface BadgeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-full py-1 font-sans text-xs font-semibold tracking-normal whitespace-nowrap ${TONES[tone]}`}
    >
      {Icon && <Icon />}
      <span className="self-baseline">{children}</span>
    </span>
  );
}
