import { type Caller, type StaffActionName, staffEvents } from '@coldspot/contracts';
import type { Work } from '@coldspot/platform';
import type { Spot } from './spot.entity';

export function logStaffAction(
  { caller, emit }: Work & { caller: Caller },
  action: Extract<StaffActionName, `location.${string}`>,
  { id, submittedBy }: Spot,
): Promise<void> {
  return emit(staffEvents.acted, {
    actorId: caller.id,
    action,
    itemId: String(id),
    ownerId: submittedBy,
  });
}
