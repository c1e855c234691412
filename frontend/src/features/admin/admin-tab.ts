import type { Call, CallSpec, Shape } from '@coldspot/contracts';
import type { CustomTypeOptions } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { RECOUNT_MS } from '../../lib/admin-link';
import { useCall } from '../../lib/api/hooks';

/** A call that takes nothing, and answers how many items wait for staff. */
export type WaitingCall = Call<
  Pick<CallSpec, 'summary' | 'access'> & { output: Shape<{ count: number }> }
>;

export interface AdminTab {
  /** Its name in the address, and its label's key. */
  id: keyof CustomTypeOptions['resources']['admin']['tabs'];
  icon: LucideIcon;
  /** It is given the tabs that this person may open. */
  Panel: ComponentType<{ tabs: AdminTab[] }>;
  /** Hidden from moderators. */
  adminOnly?: boolean;
  /** Gives the tab a count badge, and a place in the overview. */
  waiting?: WaitingCall;
}

export function useWaiting(call: WaitingCall): ReturnType<typeof useCall<WaitingCall>> {
  return useCall(call, {}, { refetchInterval: RECOUNT_MS });
}
