import {
  accounts,
  ApiError,
  auth,
  SIGNED_IN_COOKIE,
  toHttpRequest,
  type UserView,
} from '@coldspot/contracts';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router-dom';
import { send } from './api/client';
import { callQuery } from './api/hooks';

export const isSignedOutError = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'sign_in_required';

async function currentUser(): Promise<UserView | null> {
  if (!document.cookie.split('; ').includes(`${SIGNED_IN_COOKIE}=1`)) return null;
  try {
    return await send(accounts.current, {});
  } catch (error) {
    if (isSignedOutError(error)) return null;
    throw error;
  }
}

export const sessionQuery = queryOptions({
  queryKey: callQuery(accounts.current, {}).queryKey,
  queryFn: currentUser,
  staleTime: 60_000,
  gcTime: 300_000,
  // Another tab may have signed in as somebody else.
  refetchOnWindowFocus: 'always',
});

/** Null for a visitor. Pages render only once this is known. */
export function useUser(): UserView | null {
  return useQuery({ ...sessionQuery, refetchOnMount: false }).data ?? null;
}

/** Where to send a visitor so that they come back to this very view. */
export function useSignInLinks(): { signIn: string; register: string } {
  const { pathname, search } = useLocation();
  const returnTo = pathname + search;
  return {
    signIn: toHttpRequest(auth.startSignIn, { returnTo }).url,
    register: `/login?${new URLSearchParams({ mode: 'register', returnTo })}`,
  };
}
