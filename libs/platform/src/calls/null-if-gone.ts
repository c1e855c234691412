import { ApiError } from '@coldspot/contracts';

/** For `catch`, on a call about something that may have been deleted since. */
export function nullIfGone(error: unknown): null {
  if (error instanceof ApiError && error.status === 404) return null;
  throw error;
}
