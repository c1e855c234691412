import { type AirView, HOUR_MS, MINUTE_MS, weather, type WeatherView } from '@coldspot/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useCall } from '../../lib/api/hooks';

const REFRESH_MS = 10 * MINUTE_MS;

export function useWeather(id: number): UseQueryResult<WeatherView> {
  return useCall(weather.at, { id }, { staleTime: MINUTE_MS, refetchInterval: REFRESH_MS });
}

/** A page that cannot refresh would otherwise go on showing an old reading as the present. */
export function presentAir({ forecast }: WeatherView, now: number): AirView | null {
  return forecast.now && now - Date.parse(forecast.now.at) < HOUR_MS ? forecast.now : null;
}
