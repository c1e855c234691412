import { DEFAULT_COUNTRY, geocoding } from '@coldspot/contracts';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useCall } from '../../lib/api/hooks';
import { formatPoint } from '../../lib/format';
import { useSettledPoint } from './point-fields';
import type { SpotValues } from './spot-fields';

export interface AutofillValues {
  /** The point that the place names were filled in for. After a reload, corrections to them stay. */
  namedPoint: string;
}

/** Fills in city, province and country whenever the form's point moves. */
export function PlaceAutofill(): null {
  const { setValue, control } = useFormContext<SpotValues & AutofillValues>();
  const point = useSettledPoint();
  const key = point && formatPoint(point);
  const isNew = useWatch({ control, name: 'namedPoint' }) !== key;
  const input = { lat: point?.latitude ?? NaN, lon: point?.longitude ?? NaN };
  const { data: place } = useCall(geocoding.reverse, input, { enabled: key !== null && isNew });

  useEffect(() => {
    if (!place || !key || !isNew) return;
    setValue('city', place.city ?? '');
    setValue('province', place.province ?? '');
    setValue('country', place.country ?? DEFAULT_COUNTRY);
    setValue('namedPoint', key);
  }, [place, key, isNew, setValue]);
  return null;
}
