import { favorites, type LocationView } from '@coldspot/contracts';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../lib/api/hooks';
import { Button } from '../ui/button';
import { useFavoriteActions } from './use-favorite-actions';

export function FavoriteButton({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('favorites');
  const check = useCall(favorites.check, { locationId: spot.id });
  const { save, remove, busy } = useFavoriteActions(spot);
  const isSaved = check.data?.isFavorited;
  return (
    <Button
      icon={Heart}
      busy={check.isPending}
      // Not disabled while it works, which would drop the keyboard's focus. A repeat is harmless.
      aria-busy={busy}
      className={`aria-busy:opacity-55 ${isSaved ? '*:fill-current *:first:text-danger' : ''}`}
      onClick={isSaved ? remove : save}
    >
      {t(isSaved ? 'remove.button' : 'save.button')}
    </Button>
  );
}
