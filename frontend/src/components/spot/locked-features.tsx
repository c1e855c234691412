import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const LOCKED = ['details', 'media', 'reviews'] as const;

/** What a visitor would get by signing in. */
export function LockedFeatures(): ReactNode {
  const { t } = useTranslation('spots');
  return (
    <div className="grid gap-1.5 rounded-xl bg-sunken p-3.5">
      <p className="font-semibold">{t('locked.title')}</p>
      <ul className="grid gap-1 text-sm text-muted">
        {LOCKED.map((feature) => (
          <li key={feature} className="flex items-center gap-2">
            <Lock className="text-xs" />
            {t(`locked.${feature}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
