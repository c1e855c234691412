import { useSiteConfig } from './use-site-config';

/** The contract's minimum, or the operator's when that is higher. */
export function usePasswordMinimum(floor: number): number {
  const { data } = useSiteConfig();
  return Math.max(floor, data?.passwordMinLength ?? floor);
}
