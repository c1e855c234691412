import type { LocationView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckboxField, TextField } from '../../components/ui/field';

export type SpotValues = Record<
  | 'name'
  | 'comment'
  | 'city'
  | 'province'
  | 'country'
  | 'nationalPark'
  | 'geographicalArea'
  | 'waterType'
  | 'entry',
  string
> &
  Pick<LocationView, 'approximate' | 'facilities' | 'access' | 'photos' | 'videos'>;

export function toSpotValues(spot: Partial<LocationView>): SpotValues {
  return {
    name: spot.name ?? '',
    comment: spot.comment ?? '',
    city: spot.city ?? '',
    province: spot.province ?? '',
    country: spot.country ?? '',
    nationalPark: spot.nationalPark ?? '',
    geographicalArea: spot.geographicalArea ?? '',
    approximate: spot.approximate ?? false,
    waterType: spot.waterType ?? '',
    entry: spot.entry ?? '',
    facilities: spot.facilities ?? [],
    access: spot.access ?? 'unknown',
    photos: spot.photos ?? [],
    videos: spot.videos ?? [],
  };
}

export function PlaceFields(): ReactNode {
  const { t } = useTranslation('spots');
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField name="city" label={t('fields.city')} className="col-span-2" />
      <TextField name="province" label={t('fields.province')} />
      <TextField name="country" label={t('fields.country')} />
      <TextField
        name="nationalPark"
        label={t('fields.optional', { label: t('fields.park') })}
        className="max-sm:col-span-2"
      />
      <TextField
        name="geographicalArea"
        label={t('fields.optional', { label: t('fields.area') })}
        className="max-sm:col-span-2"
      />
      <div className="col-span-2">
        <CheckboxField
          name="approximate"
          label={t('fields.approximate')}
          hint={t('fields.approximateHint')}
        />
      </div>
    </div>
  );
}
