import type { ReportItemType } from '@coldspot/contracts';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { sharedValue, useSharedValue } from '../../lib/shared-value';
import { toastFailure } from '../../lib/toast';

export interface ReportSubject {
  type: ReportItemType;
  id?: string | number;
  /** Shown in the dialog, and never sent. */
  name?: string;
}

const dialog = sharedValue<ReactNode>(null);

/** Not `lazy`, which would take the page down with it if the dialog could not be fetched. */
export function openReport(subject: ReportSubject): void {
  import('./report-dialog').then(
    ({ ReportDialog }) =>
      dialog.set(<ReportDialog subject={subject} onClose={() => dialog.set(null)} />),
    () => toastFailure(t('errors.connection')),
  );
}

/** The dialog lives apart from its trigger, so that it outlasts a message that is deleted meanwhile. */
export function ReportHost(): ReactNode {
  return useSharedValue(dialog);
}
