import { isRecord } from '@coldspot/contracts';
import { useCallback } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

/** Reads the address bar, not the last render, so that two changes in one tick both count. */
function searchWith(name: string, value: string | null): string {
  const params = new URLSearchParams(location.search);
  if (value) params.set(name, value);
  else params.delete(name);
  return params.toString().replaceAll('%2C', ',');
}

/** State in the query string that changes often, and so adds no step for Back. */
export function useUrlParam(name: string): [string | null, (value: string | null) => void] {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const set = useCallback(
    (value: string | null) =>
      void navigate({ search: searchWith(name, value) }, { replace: true, state }),
    [name, navigate, state],
  );
  return [params.get(name), set];
}

export interface UrlDialog {
  value: string | null;
  open: (value: string | number) => void;
  close: () => void;
}

/** A dialog that has an address: a link opens it, and Back closes it. */
export function useUrlDialog(name: string): UrlDialog {
  const [value, set] = useUrlParam(name);
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  return {
    value,
    open: (next) =>
      void navigate({ search: searchWith(name, String(next)) }, { state: { opened: name } }),
    close: () => {
      if (isRecord(state) && state.opened === name) void navigate(-1);
      else set(null);
    },
  };
}
