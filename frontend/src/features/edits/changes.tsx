import type { CreateLocationInput, EditedLocationView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PointMap } from '../../components/map/point-map';
import { MediaGrid } from '../../components/media/media-grid';
import { formatPoint } from '../../lib/format';
import { Change, TextChange } from './change';

type Content = CreateLocationInput;
type TextField = Exclude<keyof Content, 'latitude' | 'longitude' | 'photos' | 'videos'>;

const mediaOf = ({ photos = [], videos = [] }: Content): string[] => [...photos, ...videos];

/** Each field that differs between what staff last saw of a spot and what it says now. */
export function Changes({ spot }: { spot: EditedLocationView }): ReactNode {
  const { t } = useTranslation(['edits', 'spots', 'traits']);
  const { before } = spot;
  // Keyed by every field, so that a new one cannot be edited out of the staff's sight.
  const texts: Record<
    TextField,
    [label: string, textOf: (content: Content) => string | null | undefined]
  > = {
    name: [t('spots:fields.name'), ({ name }) => name],
    comment: [t('spots:fields.description'), ({ comment }) => comment],
    city: [t('spots:fields.city'), ({ city }) => city],
    province: [t('spots:fields.province'), ({ province }) => province],
    country: [t('spots:fields.country'), ({ country }) => country],
    nationalPark: [t('spots:fields.park'), ({ nationalPark }) => nationalPark],
    geographicalArea: [t('spots:fields.area'), ({ geographicalArea }) => geographicalArea],
    approximate: [
      t('shown.label'),
      ({ approximate }) => (approximate ? t('shown.area') : t('shown.exact')),
    ],
    waterType: [
      t('traits:fields.waterType'),
      ({ waterType }) => waterType && t(`traits:names.${waterType}`),
    ],
    entry: [t('traits:fields.entry'), ({ entry }) => entry && t(`traits:names.${entry}`)],
    facilities: [
      t('traits:fields.facilities'),
      ({ facilities }) => facilities?.map((each) => t(`traits:names.${each}`)).join(', '),
    ],
    access: [t('traits:fields.access'), ({ access = 'unknown' }) => t(`traits:names.${access}`)],
  };
  const reworded = Object.values(texts)
    .map(([label, textOf]) => ({ label, before: textOf(before) ?? '', after: textOf(spot) ?? '' }))
    .filter((change) => change.before !== change.after);
  const isMoved = before.latitude !== spot.latitude || before.longitude !== spot.longitude;
  const hasNewMedia = mediaOf(before).join() !== mediaOf(spot).join();
  if (reworded.length === 0 && !isMoved && !hasNewMedia)
    return <p className="text-muted">{t('same')}</p>;

  const media = (content: Content): ReactNode =>
    mediaOf(content).length === 0 ? null : (
      <MediaGrid photos={content.photos ?? []} videos={content.videos ?? []} label={content.name} />
    );
  return (
    <div className="grid grid-cols-1 gap-3 md:gap-2">
      {reworded.map((change) => (
        <TextChange key={change.label} {...change} />
      ))}
      {hasNewMedia && <Change label={t('media')} before={media(before)} after={media(spot)} />}
      {isMoved && (
        <>
          <Change label={t('point')} before={formatPoint(before)} after={formatPoint(spot)} />
          <PointMap
            label={t('map', { name: spot.name })}
            point={spot}
            others={[{ at: before, mark: t('before') }]}
            className="h-56 md:ml-34"
          />
        </>
      )}
    </div>
  );
}
