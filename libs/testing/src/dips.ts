import {
  type CreateDipInput,
  DAY_MS,
  dips,
  type DipView,
  fromNow,
  MINUTE_MS,
} from '@coldspot/contracts';
import type { Client } from './client';
import { uniqueWord } from './unique';

export function minutesAfter(local: string, minutes: number): string {
  return new Date(Date.parse(`${local}Z`) + minutes * MINUTE_MS).toISOString().slice(0, 16);
}

/** A wall-clock time so many days from today, so that no test expires. */
export function daysAhead(days: number, time = '09:00'): string {
  return `${fromNow(days * DAY_MS)
    .toISOString()
    .slice(0, 10)}T${time}`;
}

export function dipInput(
  locationId: number,
  details: Partial<CreateDipInput> = {},
): CreateDipInput {
  const startsAtLocal = daysAhead(7);
  return {
    locationId,
    title: `Dip ${uniqueWord()}`,
    startsAtLocal,
    durationMinutes: 60,
    ...details,
  };
}

export function scheduleDip(
  host: Client,
  locationId: number,
  details: Partial<CreateDipInput> = {},
): Promise<DipView> {
  return host.call(dips.create, dipInput(locationId, details));
}

/** Near enough for its reminder and for the host's tally. */
export async function scheduleDipSoon(
  host: Client,
  locationId: number,
  details: Partial<CreateDipInput> = {},
): Promise<DipView> {
  const { nowLocal } = await host.call(dips.clock, { id: locationId });
  return scheduleDip(host, locationId, { startsAtLocal: minutesAfter(nowLocal, 30), ...details });
}
