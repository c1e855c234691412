import { emailChanges, type MessageView } from '@coldspot/contracts';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { send } from '../../lib/api/client';
import { sessionQuery } from '../../lib/session';
import { useUrlParam } from '../../lib/url-state';

/** Spends the link's token, and takes it out of the address bar. Null when there was none. */
export function useEmailConfirmation(): UseQueryResult<MessageView> | null {
  const client = useQueryClient();
  const [inUrl, setInUrl] = useUrlParam('token');
  const [token] = useState(inUrl ?? '');
  useEffect(() => {
    if (inUrl !== null) setInUrl(null);
  }, [inUrl, setInUrl]);

  // A query, which is sent once however often the page mounts. The token works only once.
  const confirmation = useQuery({
    queryKey: [emailChanges.confirm.subject, token],
    queryFn: async () => {
      const reply = await send(emailChanges.confirm, { token });
      void client.invalidateQueries({ queryKey: sessionQuery.queryKey });
      return reply;
    },
    enabled: token !== '',
    staleTime: 'static',
    retry: false,
  });
  return token ? confirmation : null;
}
