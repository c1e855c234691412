export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** Always 24 hours. For "the same time tomorrow" at a place, ask its time zone. */
export const DAY_MS = 24 * HOUR_MS;

export const ago = (ms: number): Date => new Date(Date.now() - ms);
export const fromNow = (ms: number): Date => new Date(Date.now() + ms);
