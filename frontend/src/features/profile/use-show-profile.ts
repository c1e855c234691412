import type { UserView } from '@coldspot/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { sessionQuery } from '../../lib/session';

/** Shows a changed profile everywhere. Any service's reply may hold the old name or photo. */
export function useShowProfile(): (user: UserView) => void {
  const client = useQueryClient();
  return (user) => {
    client.setQueryData(sessionQuery.queryKey, user);
    void client.invalidateQueries({ refetchType: 'none' });
  };
}
