import { WATER_TEMP } from '@coldspot/contracts';
import { t } from 'i18next';
import type { Units } from './units';

/** A water temperature as a form holds it: text, in the user's unit. */
export function toTyped(celsius: number | null, units: Units): string {
  return celsius === null ? '' : String(Number(units.fromCelsius(celsius).toFixed(1)));
}

/** In °C. Null when blank, and NaN when it is not a number. */
export function fromTyped(text: string, units: Units): number | null {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  if (plain === '') return null;
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? units.toCelsius(Number(plain)) : NaN;
}

/** The contract's refusals speak of °C, which would puzzle somebody who typed °F. */
export function temperatureFault(text: string, units: Units): { waterTemp: string } | undefined {
  const celsius = fromTyped(text, units) ?? NaN;
  const isOutside = celsius < WATER_TEMP.min || celsius > WATER_TEMP.max;
  if (units.degrees === '°C' || !isOutside) return undefined;
  const [min, max] = [WATER_TEMP.min, WATER_TEMP.max].map((end) => units.formatTemperature(end));
  return { waterTemp: t('temperature.outside', { min, max }) };
}
