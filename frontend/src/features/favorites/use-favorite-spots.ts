import { favorites, type LocationView, PAGE_SIZE } from '@coldspot/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { send } from '../../lib/api/client';
import { callQuery } from '../../lib/api/hooks';

async function readEveryPage(): Promise<LocationView[]> {
  const spots: LocationView[] = [];
  let cursor: string | undefined;
  do {
    const { items, next } = await send(favorites.list, { limit: PAGE_SIZE.max, cursor });
    spots.push(...items.map(({ location }) => location));
    cursor = next ?? undefined;
  } while (cursor);
  return spots;
}

/** All of them, latest first, because a map that showed only the first page would mislead. */
export function useFavoriteSpots(): UseQueryResult<LocationView[]> {
  return useQuery({
    queryKey: [...callQuery(favorites.list, {}).queryKey, 'all'],
    queryFn: readEveryPage,
  });
}
