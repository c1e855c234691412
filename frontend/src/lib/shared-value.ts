import { useSyncExternalStore } from 'react';

export interface SharedValue<Value> {
  get: () => Value;
  set: (value: Value) => void;
  watch: (onChange: () => void) => () => void;
}

/** State that the whole page shares, and that code outside React may change. */
export function sharedValue<Value>(initial: Value): SharedValue<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set: (value) => {
      current = value;
      for (const listener of listeners) listener();
    },
    watch: (onChange) => {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
  };
}

export function useSharedValue<Value>({ watch, get }: SharedValue<Value>): Value {
  return useSyncExternalStore(watch, get);
}
