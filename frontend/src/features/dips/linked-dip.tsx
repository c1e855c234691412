import { lazy, type ReactNode, Suspense } from 'react';
import { type UrlDialog, useUrlDialog } from '../../lib/url-state';

const DipDialog = lazy(async () => ({ default: (await import('./dip-dialog')).DipDialog }));

export const useLinkedDip = (): UrlDialog => useUrlDialog('dip');

/** Shows the dip that `?dip=` names. */
export function LinkedDip(): ReactNode {
  const { value, close } = useLinkedDip();
  return <Suspense>{value && <DipDialog key={value} id={value} onClose={close} />}</Suspense>;
}
