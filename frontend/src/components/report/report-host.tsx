import type { ReportItemType } from '@coldspot/contracts';
import { t } from 'i18next';
import { type ReactNode, useSyncExternalStore } from 'react';
import { toastFailure } from '../../lib/toast';

export interface ReportSubject {
  type: ReportItemType;
  id?: string | number;
  /** Shown in the dialog, and never sent. */
  name?: string;
}

let current: ReactNode = null;
const listeners = new Set<() => void>();

function show(dialog: ReactNode): void {
  current = dialog;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Not `lazy`, which would take the page down with it if the dialog could not be fetched. */
export function openReport(subject: ReportSubject): void {
  import('./report-dialog').then(
    ({ ReportDialog }) => show(<ReportDialog subject={subject} onClose={() => show(null)} />),
    () => toastFailure(t('errors.connection')),
  );
}

/** The dialog lives apart from its trigger, so that it outlasts a message that is deleted meanwhile. */
export function ReportHost(): ReactNode {
  return useSyncExternalStore(subscribe, () => current);
}
