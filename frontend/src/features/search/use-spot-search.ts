import {
  lengthOf,
  type LocationPreview,
  type Point,
  search,
  SEARCH_LENGTH,
} from '@coldspot/contracts';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { usePagedCall } from '../../lib/api/hooks';
import { useUrlParam } from '../../lib/url-state';
import { useDebounced } from '../../lib/use-debounced';

const PAGE = 20;

export interface SpotSearch {
  text: string;
  setText: (text: string) => void;
  /** The text, once it is long enough and the typing has paused. */
  q: string | undefined;
  near: Point | null;
  setNear: (point: Point | null) => void;
  results: UseInfiniteQueryResult<LocationPreview[]>;
}

/** The text lives in the address bar. The user's position does not, as links get shared. */
export function useSpotSearch(): SpotSearch {
  const [inUrl, setText] = useUrlParam('q');
  const text = inUrl ?? '';
  const [near, setNear] = useState<Point | null>(null);
  const settled = useDebounced(text.trim());
  const q = lengthOf(settled) >= SEARCH_LENGTH.min ? settled : undefined;
  const results = usePagedCall(search.list, {
    q,
    near: near ? `${near.latitude.toFixed(3)},${near.longitude.toFixed(3)}` : undefined,
    limit: PAGE,
  });
  return { text, setText, q, near, setNear, results };
}
