import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-tint text-link',
  caution: 'bg-caution-tint text-caution',
  danger: 'bg-danger-tint text-danger',
};

interface BadgeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-full px-2.5 py-1 font-sans text-xs font-semibold tracking-normal whitespace-nowrap ${TONES[tone]}`}
    >
      {Icon && <Icon />}
      <span>{children}</span>
    </span>
  );
}
