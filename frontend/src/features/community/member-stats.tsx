import { profiles } from '@coldspot/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { CalendarDays, ListFilter, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../lib/api/hooks';

export function MemberStats({ q }: { q: string | undefined }): ReactNode {
  const { t } = useTranslation('community');
  const { data } = useCall(profiles.memberCounts, { q }, { placeholderData: keepPreviousData });
  const [year] = useState(() => new Date().getFullYear());
  const count = (value?: number): string =>
    value === undefined ? t('stats.unknown') : t('stats.count', { value });
  const stats = [
    { icon: Users, name: t('stats.total'), value: count(data?.total) },
    { icon: ListFilter, name: t('stats.shown'), value: count(data?.matches) },
    { icon: CalendarDays, name: t('stats.year'), value: year },
  ];
  return (
    <dl className="grid grid-cols-3 gap-2 sm:gap-4">
      {stats.map(({ icon: Icon, name, value }) => (
        <div
          key={name}
          aria-live="polite"
          aria-atomic
          className="panel relative flex flex-col-reverse justify-end px-2 py-4 max-md:text-center md:py-5 md:pl-22"
        >
          <dt className="text-xs font-semibold text-muted sm:text-sm">
            <span className="absolute inset-y-0 left-6 my-auto grid size-12 place-items-center rounded-full bg-tint text-lg text-link max-md:hidden">
              <Icon />
            </span>
            {name}
          </dt>
          <dd className="font-display text-2xl font-semibold tabular-nums sm:text-3xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
