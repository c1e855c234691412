import type { AirView, DaylightView, ModelledSeaView, WeatherView } from '@coldspot/contracts';
import { CloudSun, Moon, RotateCw, Sun, Sunrise, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SpotSection } from '../../components/spot/spot-section';
import { Badge } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { Skeleton } from '../../components/ui/states';
import { formatAge } from '../../lib/format';
import { useUnits } from '../../lib/units';
import { useNow } from '../../lib/use-now';
import { formatClock } from './clock';
import { NextHours } from './next-hours';
import { presentAir, useWeather } from './use-weather';

function Figure({ name, value, note }: { name: string; value: string; note?: string }): ReactNode {
  return (
    <div className="grow basis-24 rounded-2xl bg-sunken/60 px-3.5 py-3">
      <dt className="text-sm text-muted">{name}</dt>
      <dd translate="no" className="font-display text-2xl font-semibold whitespace-nowrap">
        {value}
      </dd>
      {note && <dd className="text-sm text-balance text-muted">{note}</dd>}
    </div>
  );
}

function AirNow({ air }: { air: AirView }): ReactNode {
  const { t } = useTranslation('weather');
  const { formatTemperature, formatSpeed } = useUnits();
  const { temperature, windChill, windSpeed, windGusts } = air;
  return (
    <dl className="flex flex-wrap gap-2">
      {temperature !== null && <Figure name={t('air')} value={formatTemperature(temperature, 0)} />}
      {windChill !== null && (
        <Figure name={t('windChill')} value={formatTemperature(windChill, 0)} />
      )}
      {windSpeed !== null && (
        <Figure
          name={t('wind')}
          value={formatSpeed(windSpeed)}
          note={windGusts === null ? undefined : t('gusts', { speed: formatSpeed(windGusts) })}
        />
      )}
    </dl>
  );
}

function Sea({ sea: { state, temperature, waveHeight } }: { sea: ModelledSeaView }): ReactNode {
  const { t } = useTranslation('weather');
  const { formatTemperature, formatHeight } = useUnits();
  if (state === 'off') return null;
  if (temperature === null && waveHeight === null) {
    return <p className="text-muted">{t(state === 'ready' ? 'sea.none' : 'sea.unavailable')}</p>;
  }
  return (
    <div className="grid grid-cols-1 gap-2">
      <dl className="flex flex-wrap gap-2">
        {temperature !== null && (
          <Figure name={t('sea.temperature')} value={formatTemperature(temperature, 0)} />
        )}
        {waveHeight !== null && <Figure name={t('sea.waves')} value={formatHeight(waveHeight)} />}
      </dl>
      <p className="text-sm text-muted">
        <Badge tone="caution">{t('sea.modelled')}</Badge> <span>{t('sea.note')}</span>
      </p>
    </div>
  );
}

function Daylight({ daylight }: { daylight: DaylightView }): ReactNode {
  const { t } = useTranslation('weather');
  const { kind, sunriseLocal: rise, sunsetLocal: set } = daylight;
  const facts = [
    { icon: Sun, text: kind === 'polarDay' && t('polarDay') },
    { icon: Moon, text: kind === 'polarNight' && t('polarNight') },
    { icon: Sunrise, text: rise && t('sunrise', { time: formatClock(rise) }) },
    { icon: Sunset, text: set && t('sunset', { time: formatClock(set) }) },
  ];
  return (
    <ul className="flex flex-wrap gap-x-6 gap-y-1 font-medium">
      {facts.map(
        ({ icon: Icon, text }) =>
          text && (
            <li key={text} className="flex items-center gap-2">
              <Icon className="text-link" />
              <span>{text}</span>
            </li>
          ),
      )}
    </ul>
  );
}

function Report({ report, retry }: { report: WeatherView; retry: ReactNode }): ReactNode {
  const { t } = useTranslation('weather');
  const now = useNow();
  const { forecast, modelledSea, daylight, timeZone } = report;
  const air = presentAir(report, now);
  const hours = forecast.hours.filter(({ at }) => Date.parse(at) > now);
  const hasSea = modelledSea?.state === 'ready';
  return (
    <>
      {forecast.state === 'unavailable' && retry}
      {forecast.state === 'off' && <p className="text-muted">{t('off')}</p>}
      {forecast.state === 'ready' && !air && hours.length === 0 && (
        <p className="text-muted">{t('none')}</p>
      )}
      {air && <AirNow air={air} />}
      {hours.length > 0 && <NextHours hours={hours} />}
      {modelledSea && <Sea sea={modelledSea} />}
      <Daylight daylight={daylight} />
      <p className="text-sm text-muted *:mr-1">
        <span>{t('zone', { zone: timeZone.replaceAll('_', ' ') })}</span>{' '}
        {forecast.fetchedAt && (
          <span>{t('fetched', { age: formatAge(forecast.fetchedAt, now) })}</span>
        )}{' '}
        {(forecast.state === 'ready' || hasSea) && (
          <a href="https://open-meteo.com/" target="_blank" rel="noreferrer" className="underline">
            {t(hasSea ? 'creditWithSea' : 'credit')}
          </a>
        )}
      </p>
    </>
  );
}

export function SpotWeather({ id }: { id: number }): ReactNode {
  const { t } = useTranslation(['weather', 'app']);
  const query = useWeather(id);
  const retry = (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-2xl bg-sunken/60 p-3.5">
      <p role="status">{t('unavailable')}</p>
      <Button icon={RotateCw} busy={query.isFetching} onClick={() => void query.refetch()}>
        {t('app:retry')}
      </Button>
    </div>
  );
  return (
    <SpotSection title={t('title')} icon={CloudSun}>
      {query.isPending && <Skeleton className="h-80" />}
      {query.isLoadingError && retry}
      {query.data && <Report report={query.data} retry={retry} />}
    </SpotSection>
  );
}
