import type { Point } from '@coldspot/contracts';
import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { PointMap } from '../../components/map/point-map';
import { Button } from '../../components/ui/button';
import { TextField } from '../../components/ui/field';
import { parsePair } from '@coldspot/contracts/coordinate-text';
import { useDebounced } from '../../lib/use-debounced';
import { useMyPosition } from '../../lib/use-my-position';
import { type PointValues, toPointValues, validPoint } from './point-values';

/** The form's point, once it is valid and the typing has paused. */
export function useSettledPoint(): Point | null {
  const [latitude, longitude] = useWatch<PointValues, ['latitude', 'longitude']>({
    name: ['latitude', 'longitude'],
  });
  return validPoint({ latitude: useDebounced(latitude), longitude: useDebounced(longitude) });
}

/** Latitude and longitude, typed or pasted. The children are further ways to set them. */
export function PointFields({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('spots');
  const { setValue, trigger } = useFormContext<PointValues>();
  const point = useSettledPoint();

  const setPoint = (next: Point): void => {
    const { latitude, longitude } = toPointValues(next);
    setValue('latitude', latitude);
    setValue('longitude', longitude);
    void trigger(['latitude', 'longitude']);
  };
  const { locate, locating } = useMyPosition(setPoint);
  const takePair = (text: string): boolean => {
    const pair = parsePair(text);
    if (pair) setPoint(pair);
    return pair !== null;
  };

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        {children}
        <Button icon={LocateFixed} busy={locating} onClick={locate}>
          {t('point.useMine')}
        </Button>
      </div>
      {point ? (
        <PointMap label={t('point.map')} point={point} className="h-52" />
      ) : (
        <p className="grid h-52 place-items-center rounded-2xl border bg-map-land px-8 text-center text-muted">
          {t('point.unset')}
        </p>
      )}
      <div className="grid grid-cols-2 gap-x-4 gap-y-2">
        <TextField
          name="latitude"
          label={t('point.latitude')}
          autoComplete="off"
          interpret={takePair}
        />
        <TextField
          name="longitude"
          label={t('point.longitude')}
          autoComplete="off"
          interpret={takePair}
        />
        <p className="col-span-2 text-sm text-muted">{t('point.hint')}</p>
      </div>
    </>
  );
}
