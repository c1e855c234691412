import { isRecord } from '@coldspot/contracts';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/**
 * The client secret that Stripe sent the browser back with: blank if the address only claims
 * success, and null if this is no return at all. It moves from the address into the history entry,
 * where a reload finds it and a copied link does not.
 */
export function useReturnedPayment(): string | null {
  const here = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(here.search);
  const inAddress =
    params.get('success') === 'true' ? (params.get('payment_intent_client_secret') ?? '') : null;

  useEffect(() => {
    if (inAddress === null) return;
    void navigate({ search: '' }, { replace: true, state: { clientSecret: inAddress } });
  }, [inAddress, navigate]);

  const state: unknown = here.state;
  const kept =
    isRecord(state) && typeof state.clientSecret === 'string' ? state.clientSecret : null;
  return inAddress ?? kept;
}
