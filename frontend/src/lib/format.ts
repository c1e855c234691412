import type { Point } from '@coldspot/contracts';
import i18next from 'i18next';

const KM_PER_MILE = 1.609344;
const MILE_REGIONS = ['US', 'GB', 'LR', 'MM'];

/** The interface's language, with the habits of the browser's region. */
function locale(): Intl.Locale {
  return new Intl.Locale(i18next.language, { region: new Intl.Locale(navigator.language).region });
}

export function formatDate(time: string): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

export function formatDateTime(time: string): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatMonth(time: string): string {
  return new Date(time).toLocaleDateString(locale(), { month: 'short', year: 'numeric' });
}

export function formatCount(count: number): string {
  return count.toLocaleString(locale(), { notation: 'compact' });
}

export function formatDistance(km: number): string {
  const inMiles = MILE_REGIONS.includes(locale().region ?? '');
  const value = inMiles ? km / KM_PER_MILE : km;
  return value.toLocaleString(locale(), {
    style: 'unit',
    unit: inMiles ? 'mile' : 'kilometer',
    maximumFractionDigits: value < 10 ? 1 : 0,
  });
}

/** Always with a decimal point, which is what other map apps read. */
export function formatPoint({ latitude, longitude }: Point, decimals = 6): string {
  return `${latitude.toFixed(decimals)}, ${longitude.toFixed(decimals)}`;
}

export function formatPlace(...parts: (string | null)[]): string {
  return [...new Set(parts)].filter(Boolean).join(', ');
}

export function shorten(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}
