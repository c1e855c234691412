import { geocoding, lengthOf, type PlaceView, SEARCH_LENGTH } from '@coldspot/contracts';
import { useMutation } from '@tanstack/react-query';
import { send } from '../../lib/api/client';

interface PlaceSearch {
  /** Null when the last search found nothing. */
  place: PlaceView | null | undefined;
  error: Error | null;
  find: (text: string, onFound?: (place: PlaceView) => void) => void;
  clear: () => void;
}

/** Asks only when told to: a geocoding provider may forbid a request for each keystroke. */
export function usePlaceSearch(): PlaceSearch {
  const { data, error, mutate, reset } = useMutation({
    mutationFn: async (q: string) => (await send(geocoding.forward, { q, limit: 1 }))[0] ?? null,
  });
  const find: PlaceSearch['find'] = (text, onFound) => {
    if (lengthOf(text.trim()) < SEARCH_LENGTH.min) return;
    mutate(text, { onSuccess: (place) => place && onFound?.(place) });
  };
  return { place: data, error, find, clear: reset };
}
