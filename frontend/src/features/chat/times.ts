import i18next, { t } from 'i18next';
import { formatDate, locale } from '../../lib/format';
import { dayOf } from './runs';

/** In English, "Jan 5, 9:07 AM". */
export function formatMessageTime(time: string): string {
  const date = new Date(time);
  const style = i18next.language === 'en' ? 'en' : locale();
  const day = date.toLocaleDateString(style, { month: 'short', day: 'numeric' });
  return `${day}, ${date.toLocaleTimeString(style, { timeStyle: 'short' })}`;
}

export function formatDay(time: string): string {
  const day = new Date();
  if (dayOf(time) === dayOf(day)) return t('list.today', { ns: 'chat' });
  day.setDate(day.getDate() - 1);
  return dayOf(time) === dayOf(day) ? t('list.yesterday', { ns: 'chat' }) : formatDate(time);
}
