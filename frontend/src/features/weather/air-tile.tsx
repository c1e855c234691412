import { Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GlanceTile } from '../../components/spot/glance-tile';
import { useUnits } from '../../lib/units';
import { useNow } from '../../lib/use-now';
import { formatClock } from './clock';
import { presentAir, useWeather } from './use-weather';

/** What getting out will be like. With no forecast, it still says when the light goes. */
export function AirTile({ id }: { id: number }): ReactNode {
  const { t } = useTranslation(['weather', 'app']);
  const { formatTemperature, formatSpeed } = useUnits();
  const { data: report, isPending } = useWeather(id);
  const now = useNow();
  const air = report && presentAir(report, now);
  const { temperature = null, windChill = null, windSpeed = null } = air ?? {};
  const note = (): string => {
    if (windChill !== null) return t('tile.windChill', { value: formatTemperature(windChill, 0) });
    if (windSpeed !== null) return t('tile.wind', { value: formatSpeed(windSpeed) });
    const sunset = report?.daylight.sunsetLocal;
    return sunset ? t('sunset', { time: formatClock(sunset) }) : '';
  };
  const lacking = t(isPending ? 'app:loading' : 'tile.none');
  return (
    <GlanceTile
      name={t('tile.name')}
      section="weather"
      icon={Wind}
      tone={temperature === null ? 'faded' : 'plain'}
      large={temperature !== null}
      value={temperature === null ? lacking : formatTemperature(temperature, 0)}
      note={note()}
    />
  );
}
