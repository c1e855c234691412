const PREFIX = 'coldspot.';

/** Undefined when nothing is stored, and when the browser refuses storage. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? '');
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. Answers false when the browser refuses, or is full. */
export function store(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes the key. Answers a function that stops it. */
export function watchStored(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) onChange();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function clearStored(): void {
  try {
    localStorage.clear();
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
