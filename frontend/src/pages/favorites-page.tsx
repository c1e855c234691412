import type { LocationPreview } from '@coldspot/contracts';
import { Compass, Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { DataAge } from '../components/ui/data-age';
import { Page } from '../components/ui/page';
import { EmptyState, FailedState, Skeleton } from '../components/ui/states';
import { FavoriteList } from '../features/favorites/favorite-list';
import { useFavoriteSpots } from '../features/favorites/use-favorite-spots';
import { SpotSetMap } from '../features/map/spot-set-map';
import { SpotCard } from '../features/search/spot-card';
import { useLinkedSpot } from '../features/spots/linked-spot';
import { OpenSpot } from './open-spot';

function Favorites(): ReactNode {
  const { t } = useTranslation('favorites');
  const query = useFavoriteSpots();
  const { open } = useLinkedSpot();
  const [highlighted, setHighlighted] = useState<LocationPreview | null>(null);

  if (query.isPending) return <Skeleton className="h-140" />;
  if (!query.data) return <FailedState title={t('failed')} query={query} />;
  if (query.data.length === 0) {
    return (
      <EmptyState icon={Heart} title={t('none')} text={t('noneHint')}>
        <ButtonLink to="/" tone="primary" icon={Compass}>
          {t('explore')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <div className="grid grid-cols-1 lg:h-140 lg:grid-cols-[27rem_minmax(0,1fr)] lg:grid-rows-1">
      <SpotSetMap
        label={t('map')}
        spots={query.data}
        highlighted={highlighted}
        onOpen={open}
        className="max-lg:h-72 lg:order-2 lg:border-l"
      />
      <FavoriteList spots={query.data}>
        {(spot) => <SpotCard spot={spot} onOpen={open} onHighlight={setHighlighted} />}
      </FavoriteList>
    </div>
  );
}

export function FavoritesPage(): ReactNode {
  const { t } = useTranslation('favorites');
  return (
    <Page title={t('title')} intro={t('intro')}>
      <div className="panel overflow-hidden">
        <DataAge query={useFavoriteSpots()} />
        <Favorites />
      </div>
      <OpenSpot />
    </Page>
  );
}
