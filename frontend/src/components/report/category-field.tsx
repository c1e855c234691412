import { REPORT_CATEGORIES } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

export function CategoryField(): ReactNode {
  const { t } = useTranslation('report');
  const { field } = useController<Record<string, string>>({ name: 'category' });
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t('category')}</legend>
      <div className="grid gap-2 sm:grid-cols-2">
        {REPORT_CATEGORIES.map((category) => (
          <label
            key={category}
            className="flex min-h-11 cursor-pointer items-center gap-3 rounded-xl border border-edge/50 px-3.5 py-2 font-medium hover:bg-sunken has-checked:border-link has-checked:bg-tint sm:first:col-span-2"
          >
            <input
              type="radio"
              name={field.name}
              value={category}
              checked={field.value === category}
              onChange={() => field.onChange(category)}
              className="size-5 shrink-0 accent-link"
            />
            <span>{t(`categories.${category}`)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
