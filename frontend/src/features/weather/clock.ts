import { formatWallClock } from '../../lib/format';

/** Shows a time of the spot's own clock as it is. The browser's zone data may be out of date. */
export function formatClock(local: string, precision: 'hour' | 'minute' = 'minute'): string {
  const onTheHour = precision === 'hour' && local.endsWith(':00');
  return formatWallClock(local, { hour: 'numeric', minute: onTheHour ? undefined : '2-digit' });
}
