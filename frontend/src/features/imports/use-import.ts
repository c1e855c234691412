import { imports, type ImportState, type ImportView } from '@coldspot/contracts';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useCall } from '../../lib/api/hooks';

const POLL_MS = 1000;

export const isUnderWay = (state: ImportState | undefined): boolean =>
  state?.endsWith('ing') ?? false;

/** An import, read each second while work on it goes on. When that ends, so is all that it changed. */
export function useImport(id: number): UseQueryResult<ImportView> {
  const client = useQueryClient();
  const query = useCall(
    imports.get,
    { id },
    { refetchInterval: ({ state }) => isUnderWay(state.data?.state) && POLL_MS },
  );
  const isBusy = isUnderWay(query.data?.state);
  const wasBusy = useRef(isBusy);
  useEffect(() => {
    if (wasBusy.current && !isBusy)
      void client.invalidateQueries({ queryKey: [imports.get.owner] });
    wasBusy.current = isBusy;
  }, [client, isBusy]);
  return query;
}
