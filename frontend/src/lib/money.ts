import { GIFT_CURRENCY } from '@coldspot/contracts';
import { locale } from './format';

export function formatMoney(cents: number): string {
  return (cents / 100).toLocaleString(locale(), {
    style: 'currency',
    currency: GIFT_CURRENCY,
    minimumFractionDigits: cents % 100 === 0 ? 0 : 2,
  });
}
