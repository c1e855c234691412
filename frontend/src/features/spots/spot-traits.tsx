import type { LocationPreview, LocationView } from '@coldspot/contracts';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTraitChoice } from '../../components/spot/trait-choices';

export function SpotTraits({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('traits');
  const choiceOf = useTraitChoice();
  const traits = [spot.waterType, spot.entry, ...spot.facilities].filter((each) => each !== null);
  if (traits.length === 0) return null;
  return (
    <ul aria-label={t('title')} className="flex flex-wrap gap-2">
      {traits.map(choiceOf).map(({ value, label, icon: Icon }) => (
        <li
          key={value}
          className="flex items-center gap-1.5 rounded-xl border px-3 py-1.5 text-sm font-medium"
        >
          <Icon className="text-link" />
          <span>{label}</span>
        </li>
      ))}
    </ul>
  );
}

export function Prohibition({ spot }: { spot: LocationPreview }): ReactNode {
  const { t } = useTranslation('traits');
  if (spot.access !== 'prohibited') return null;
  return (
    <div className="flex gap-3 rounded-2xl bg-danger-tint p-4 text-danger">
      <Ban className="mt-0.5 text-lg" />
      <p>
        <strong className="block font-display text-lg">{t('prohibited.title')}</strong>
        {t('prohibited.text')}
      </p>
    </div>
  );
}
