import { lazy, type ReactNode, Suspense } from 'react';
import { type UrlDialog, useUrlDialog } from '../../lib/url-state';

const SpotDialog = lazy(async () => ({ default: (await import('./spot-dialog')).SpotDialog }));

export const useLinkedSpot = (): UrlDialog => useUrlDialog('location');

/** Shows the spot that `?location=` names, on whichever page renders it. */
export function LinkedSpot(): ReactNode {
  const { value, close } = useLinkedSpot();
  return <Suspense>{value && <SpotDialog id={value} onClose={close} />}</Suspense>;
}
