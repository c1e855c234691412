import { isRecord } from '@coldspot/contracts';
import { useEffect } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { readStored, store } from './storage';

/** The defaults, with what was typed before. Fields that have since changed type are dropped. */
export function withDraft<Values extends FieldValues>(key: string, defaults: Values): Values {
  const draft = readStored(`draft.${key}`);
  const kept = Object.entries(isRecord(draft) ? draft : {}).filter(
    ([name, value]) => typeof value === typeof defaults[name],
  );
  return { ...defaults, ...Object.fromEntries(kept) };
}

export function discardDraft(key: string): void {
  store(`draft.${key}`, undefined);
}

export function saveDraft(key: string, values: FieldValues): void {
  store(`draft.${key}`, values);
}

/** Stores the form at every change. */
export function useKeepDraft<Values extends FieldValues, Input>(
  key: string,
  { subscribe, getValues }: UseFormReturn<Values, unknown, Input>,
): void {
  useEffect(() => {
    let kept = JSON.stringify(getValues());
    const keep = (): void => {
      // The form also reports when nothing changed, which would bring a discarded draft back.
      const values = JSON.stringify(getValues());
      if (values !== kept) saveDraft(key, getValues());
      kept = values;
    };
    return subscribe({ formState: { values: true }, callback: keep });
  }, [key, subscribe, getValues]);
}
