import type { LocationView } from '@coldspot/contracts';
import { Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportButton } from '../../components/export/export-button';
import { useFavoriteActions } from '../../components/spot/use-favorite-actions';
import { Button, IconButton } from '../../components/ui/button';

const PAGE = 20;

function RemoveButton({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('favorites');
  const { remove, busy } = useFavoriteActions(spot);
  return (
    <IconButton
      icon={Heart}
      label={t('remove.named', { name: spot.name })}
      disabled={busy}
      onClick={remove}
      className="absolute top-2.5 left-2.5 bg-surface/90 *:fill-current *:text-danger"
    />
  );
}

interface FavoriteListProps {
  spots: LocationView[];
  children: (spot: LocationView) => ReactNode;
}

export function FavoriteList({ spots, children }: FavoriteListProps): ReactNode {
  const { t } = useTranslation(['favorites', 'app']);
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="flex min-h-0 min-w-0 flex-col">
      <div className="flex items-center gap-3 border-b py-2 pr-3 pl-5">
        <h2 className="text-xl">{t('count', { count: spots.length })}</h2>
        <ExportButton compact of={{ scope: 'favorites' }} />
      </div>
      <div className="p-2 lg:overflow-y-auto lg:px-3">
        <ul className="grid grid-cols-1 gap-1">
          {spots.slice(0, shown).map((spot) => (
            <li key={spot.id} className="relative">
              {children(spot)}
              <RemoveButton spot={spot} />
            </li>
          ))}
        </ul>
        {spots.length > shown && (
          <div className="py-4 text-center">
            <Button onClick={() => setShown(shown + PAGE)}>{t('app:showMore')}</Button>
          </div>
        )}
      </div>
    </div>
  );
}
