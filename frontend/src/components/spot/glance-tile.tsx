import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../../lib/class-names';
import { jumpTo, type SpotSectionName } from './section-anchors';

const TONES = {
  plain: 'bg-sunken/60 text-muted *:nth-2:text-ink',
  faded: 'bg-sunken/60 text-muted',
  water: 'bg-tint text-link',
  caution: 'bg-caution-tint text-caution',
  danger: 'bg-danger-tint text-danger',
};

interface GlanceTileProps {
  name: string;
  icon: LucideIcon;
  tone: keyof typeof TONES;
  value: string;
  /** For a number. */
  large?: boolean;
  note: string;
  /** The part of the dialog that says more. The whole tile leads there. */
  section?: SpotSectionName;
}

/** One answer at the top of a spot's dialog. It belongs in a `dl`. */
export function GlanceTile({
  name,
  icon: Icon,
  tone,
  value,
  large,
  note,
  section,
}: GlanceTileProps): ReactNode {
  return (
    <div
      className={`relative grid grid-cols-1 content-start rounded-2xl px-3.5 py-2.5 text-[0.8125rem] leading-tight sm:py-3.5 sm:text-sm ${TONES[tone]}`}
    >
      <dt className="flex items-center gap-1.5 font-semibold">
        <Icon />
        {section ? (
          <button
            type="button"
            onClick={() => jumpTo(section)}
            className="-my-1 flex min-h-6 flex-1 items-center justify-between text-left after:absolute after:inset-0"
          >
            <span>{name}</span>
            <ChevronDown />
          </button>
        ) : (
          <span>{name}</span>
        )}
      </dt>
      <dd
        className={classNames(
          'font-display leading-tight font-semibold',
          large ? 'text-3xl' : 'py-1.5 text-lg',
        )}
      >
        {value}
      </dd>
      <dd>{note}</dd>
    </div>
  );
}
