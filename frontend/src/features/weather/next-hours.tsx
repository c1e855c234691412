import type { AirView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUnits } from '../../lib/units';
import { formatClock } from './clock';

/** The least range that fills the height, so that a steady day looks steady. */
const LEAST_SPAN_CELSIUS = 6;
const RISE_PX = 36;

/** A table in which each temperature stands as high as it is warm, so that it reads as a chart too. */
export function NextHours({ hours }: { hours: AirView[] }): ReactNode {
  const { t } = useTranslation('weather');
  const { formatTemperature, formatSpeed } = useUnits();
  const known = hours.flatMap(({ temperature }) => temperature ?? []);
  const warmest = Math.max(...known);
  const span = Math.max(warmest - Math.min(...known), LEAST_SPAN_CELSIUS);
  const lacking = (
    <span role="img" aria-label={t('lacking')}>
      –
    </span>
  );
  const row = (name: string, cell: (hour: AirView) => ReactNode): ReactNode => (
    <tr>
      <th
        scope="row"
        className="sticky left-0 z-1 bg-surface py-1 pr-3 text-left font-medium text-muted"
      >
        {name}
      </th>
      {hours.map((hour) => (
        <td key={hour.at} translate="no" className="px-2 py-1 align-top">
          {cell(hour)}
        </td>
      ))}
    </tr>
  );
  return (
    <div
      role="group"
      tabIndex={0}
      aria-label={t('hours')}
      className="relative overflow-x-auto pb-2"
    >
      <table className="w-full text-center text-sm whitespace-nowrap tabular-nums">
        <thead>
          <tr>
            <th scope="col" className="sticky left-0 z-1 bg-surface pr-3 text-left">
              {t('hours')}
            </th>
            {hours.map(({ at, atLocal }) => (
              <th key={at} scope="col" className="px-2 py-1 font-medium text-muted">
                {formatClock(atLocal, 'hour')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t('air'), ({ temperature }) =>
            temperature === null ? (
              lacking
            ) : (
              <span
                className="-mx-2 block border-b-3 border-link font-semibold"
                style={{ marginTop: ((warmest - temperature) / span) * RISE_PX }}
              >
                {formatTemperature(temperature, 0)}
              </span>
            ),
          )}
          {hours.some(({ windChill }) => windChill !== null) &&
            row(t('windChill'), ({ windChill }) =>
              windChill === null ? lacking : formatTemperature(windChill, 0),
            )}
          {row(t('wind'), ({ windSpeed }) =>
            windSpeed === null ? lacking : formatSpeed(windSpeed),
          )}
        </tbody>
      </table>
    </div>
  );
}
