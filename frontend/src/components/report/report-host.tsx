import type { ReportItemType } from '@coldspot/contracts';
import { lazy, type ReactNode, Suspense, useSyncExternalStore } from 'react';

const ReportDialog = lazy(async () => ({
  default: (await import('./report-dialog')).ReportDialog,
}));

export interface ReportSubject {
  type: ReportItemType;
  id?: string | number;
  /** Shown in the dialog, and never sent. */
  name?: string;
}

let current: ReportSubject | null = null;
const listeners = new Set<() => void>();

function show(subject: ReportSubject | null): void {
  current = subject;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Opens the report dialog. */
export const openReport: (subject: ReportSubject) => void = show;

/** The dialog lives apart from its trigger, so that it outlasts a message that is deleted meanwhile. */
export function ReportHost(): ReactNode {
  const subject = useSyncExternalStore(subscribe, () => current);
  return (
    <Suspense>{subject && <ReportDialog subject={subject} onClose={() => show(null)} />}</Suspense>
  );
}
