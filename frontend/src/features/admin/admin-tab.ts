import type { Call, CallSpec, Shape } from '@coldspot/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { useCall } from '../../lib/api/hooks';
import type { en } from '../../locales/en';

/** A call that takes nothing, and answers how many items wait for staff. */
export type WaitingCall = Call<
  Pick<CallSpec, 'summary' | 'access'> & { output: Shape<{ count: number }> }
>;

export interface AdminTab {
  /** Its name in the address, and its label's key. */
  id: keyof typeof en.admin.tabs;
  icon: LucideIcon;
  Panel: ComponentType;
  /** Hidden from moderators. */
  adminOnly?: boolean;
  /** Gives the tab a count badge, and a place in the overview. */
  waiting?: WaitingCall;
}

export const RECOUNT_MS = 30_000;

export function useWaiting(call: WaitingCall): ReturnType<typeof useCall<WaitingCall>> {
  return useCall(call, {}, { refetchInterval: RECOUNT_MS });
}
