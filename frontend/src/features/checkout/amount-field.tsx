import { toCents } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { TextField } from '../../components/ui/field';
import { formatMoney } from '../../lib/money';

const SUGGESTED = [5, 10, 25];

export interface AmountValues {
  amount: string;
}

/** A blank is no amount, and never 0. */
export const toAmountInput = ({ amount }: AmountValues): { amount?: number } => ({
  amount: amount === '' ? undefined : Number(amount),
});

interface AmountFieldProps {
  min: number;
  step: number;
  hint: string;
}

export function AmountField({ min, step, hint }: AmountFieldProps): ReactNode {
  const { t } = useTranslation('checkout');
  const { setValue } = useFormContext<AmountValues>();
  const amount = useWatch<AmountValues>({ name: 'amount' });
  return (
    <div className="grid gap-3">
      <fieldset className="grid grid-cols-3 gap-2">
        <legend className="mb-2 text-sm font-semibold">{t('suggested')}</legend>
        {SUGGESTED.map((dollars) => (
          <Button
            key={dollars}
            aria-pressed={Number(amount) === dollars}
            className="aria-pressed:border-link aria-pressed:bg-tint aria-pressed:text-link"
            onClick={() => setValue('amount', String(dollars), { shouldValidate: true })}
          >
            {formatMoney(toCents(dollars))}
          </Button>
        ))}
      </fieldset>
      <TextField
        name="amount"
        type="number"
        inputMode="decimal"
        min={min}
        step={step}
        label={t('amount')}
        hint={hint}
      />
    </div>
  );
}
