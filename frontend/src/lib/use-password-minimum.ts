import { site } from '@coldspot/contracts';
import { useCall } from './api/hooks';

/** The contract's minimum, or the operator's when that is higher. */
export function usePasswordMinimum(floor: number): number {
  const { data } = useCall(site.config, {}, { staleTime: Infinity });
  return Math.max(floor, data?.passwordMinLength ?? floor);
}
