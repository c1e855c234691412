import { fileName, files, type FileStatusView } from '@coldspot/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useCall } from '../../lib/api/hooks';

const POLL_MS = 2000;

/** Asks again for as long as the video is being prepared. After that, it never changes. */
export function useVideoStatus(path: string): UseQueryResult<FileStatusView> {
  return useCall(
    files.status,
    { name: fileName(path) },
    {
      staleTime: ({ state }) => (state.data?.status === 'preparing' ? 0 : Infinity),
      refetchInterval: ({ state }) => state.data?.status === 'preparing' && POLL_MS,
    },
  );
}
