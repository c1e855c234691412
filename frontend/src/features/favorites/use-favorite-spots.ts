import { favorites, type LocationView } from '@coldspot/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { wholeListQuery } from '../../lib/api/hooks';

/** All of them, latest first, because a map that showed only the first page would mislead. */
export function useFavoriteSpots(): UseQueryResult<LocationView[]> {
  return useQuery({
    ...wholeListQuery(favorites.list, {}),
    select: (all) => all.map(({ location }) => location),
  });
}
