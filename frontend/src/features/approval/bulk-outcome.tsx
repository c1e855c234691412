import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { translateMessage } from '../../lib/i18n';
import type { Skipped } from './use-verdicts';

export function BulkOutcome({ skipped }: { skipped: Skipped[] }): ReactNode {
  const { t } = useTranslation('approval');
  if (skipped.length === 0) return null;
  return (
    <div role="alert" className="grid grid-cols-1 gap-1 rounded-2xl bg-caution-tint p-4">
      <p className="font-semibold text-caution">{t('bulk.skipped', { count: skipped.length })}</p>
      <ul className="text-sm">
        {skipped.map(({ id, name, message }) => (
          <li key={id}>{t('bulk.cause', { name, cause: translateMessage(message) })}</li>
        ))}
      </ul>
    </div>
  );
}
