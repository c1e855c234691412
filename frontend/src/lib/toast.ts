import { ApiError } from '@coldspot/contracts';
import { useSyncExternalStore } from 'react';
import { UnexplainedError } from './api/client';
import { translateMessage } from './i18n';

export interface Toast {
  id: number;
  title: string;
  description?: string;
  failed: boolean;
}

let current: Toast | null = null;
const listeners = new Set<() => void>();

function show(next: Omit<Toast, 'id'>): void {
  current = { ...next, id: (current?.id ?? 0) + 1 };
  for (const listener of listeners) listener();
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

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLatestToast(): Toast | null {
  return useSyncExternalStore(subscribe, () => current);
}
