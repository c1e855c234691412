import { ApiError } from '@coldspot/contracts';
import { UnexplainedError } from './api/client';
import { translateMessage } from './i18n';
import { sharedValue, useSharedValue } from './shared-value';

export interface Toast {
  id: number;
  title: string;
  description?: string;
  failed: boolean;
}

const latest = sharedValue<Toast | null>(null);

function show(next: Omit<Toast, 'id'>): void {
  latest.set({ ...next, id: (latest.get()?.id ?? 0) + 1 });
}

/** Shows a notice in place of the one before. */
export function toast(title: string, description?: string): void {
  show({ title, description, failed: false });
}

/** The message of a refused input names its fields as a program knows them. */
export const sentenceOf = (error: Error): string =>
  (error instanceof ApiError ? Object.values(error.fields ?? {})[0] : undefined) ?? error.message;

/** `fallback` is shown when the reply gave no reason. */
export function toastFailure(title: string, cause?: Error | string, fallback?: string): void {
  const reason = cause instanceof UnexplainedError ? (fallback ?? cause) : cause;
  const description = reason instanceof Error ? translateMessage(sentenceOf(reason)) : reason;
  show({ title, description, failed: true });
}

export const useLatestToast = (): Toast | null => useSharedValue(latest);
