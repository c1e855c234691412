import type { Point } from '@coldspot/contracts';
import lookUpZone from '@photostructure/tz-lookup';
// For its zone data: the runtime's own, behind `Intl`, is as old as the Node release.
import moment from 'moment-timezone';

const WALL_CLOCK = 'YYYY-MM-DD[T]HH:mm';

/** The IANA zone. Pass a spot's public point: a zone's border could tell more than the point does. */
export function timeZoneAt({ latitude, longitude }: Point): string {
  return lookUpZone(latitude, longitude);
}

/** What a clock in the zone shows at that moment, as `2027-03-27T09:00`. */
export function toLocal(instant: Date, zone: string): string {
  return moment.tz(instant, zone).format(WALL_CLOCK);
}

/**
 * When a clock in the zone shows `local`. As in RFC 5545, a time that occurs twice is the first, and
 * one that the clocks skip moves on by the length of the gap.
 */
export function toInstant(local: string, zone: string): Date {
  return moment.tz(local, WALL_CLOCK, true, zone).toDate();
}

export function isSkipped(local: string, zone: string): boolean {
  return toLocal(toInstant(local, zone), zone) !== local;
}
