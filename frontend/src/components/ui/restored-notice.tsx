import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Says that a form does not show only what is saved. */
export function RestoredNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="col-span-full rounded-xl bg-caution-tint px-4 py-3 text-sm font-medium text-caution">
      {t('draftRestored')}
    </p>
  );
}
