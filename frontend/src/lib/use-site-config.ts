import { type OutputOf, site } from '@coldspot/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useCall } from './api/hooks';

/** The operator's settings, which hold for as long as a page is open. */
export function useSiteConfig(): UseQueryResult<OutputOf<typeof site.config>> {
  return useCall(site.config, {}, { staleTime: Infinity });
}
