import { CalendarDays, Camera, Link2, MapPinPlus, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const BENEFITS = [
  ['share', MapPinPlus],
  ['photos', Camera],
  ['dips', CalendarDays],
  ['social', Link2],
  ['chat', MessagesSquare],
] as const;

export function Benefits(): ReactNode {
  const { t } = useTranslation('membership');
  return (
    <ul className="grid gap-3">
      {BENEFITS.map(([name, Icon]) => (
        <li key={name} className="flex items-center gap-3 font-medium text-pretty">
          <span className="grid size-10 shrink-0 place-items-center rounded-full bg-tint text-link">
            <Icon />
          </span>
          {t(`benefits.${name}`)}
        </li>
      ))}
    </ul>
  );
}
