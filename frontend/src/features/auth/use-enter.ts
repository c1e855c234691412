import type { UserView } from '@coldspot/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { sessionQuery } from '../../lib/session';

/** Starts using the site as this user. What was read as a visitor is a preview, so it goes. */
export function useEnter(): (user: UserView) => void {
  const client = useQueryClient();
  return (user) => {
    client.removeQueries({ type: 'inactive' });
    client.setQueryData(sessionQuery.queryKey, user);
  };
}
