import { favorites } from '@coldspot/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { callQuery, useCallMutation } from '../../lib/api/hooks';
import { isSignedOutError } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';

interface FavoriteActions {
  save: () => void;
  remove: () => void;
  busy: boolean;
}

export function useFavoriteActions(spot: { id: number; name: string }): FavoriteActions {
  const { t } = useTranslation('favorites');
  const client = useQueryClient();
  const input = { locationId: spot.id };
  const outcomes = (action: 'save' | 'remove') => ({
    onSuccess: () => {
      const { queryKey } = callQuery(favorites.check, input);
      client.setQueryData(queryKey, { isFavorited: action === 'save' });
      toast(t(`${action}.done`), spot.name);
    },
    onError: (error: Error) => {
      if (isSignedOutError(error)) toastFailure(t('signedOut'), t('signedOutText'));
      else toastFailure(t(`${action}.failed`), t(`${action}.failedText`));
    },
  });
  const save = useCallMutation(favorites.add, outcomes('save'));
  const remove = useCallMutation(favorites.remove, outcomes('remove'));
  return {
    save: () => save.mutate(input),
    remove: () => remove.mutate(input),
    busy: save.isPending || remove.isPending,
  };
}
