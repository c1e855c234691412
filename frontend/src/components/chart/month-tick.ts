import { locale } from '../../lib/format';

export const monthTick = (time: number | string): string =>
  new Date(time).toLocaleDateString(locale(), { month: 'short' });
