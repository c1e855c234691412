import { spots, staffUsers } from '@coldspot/contracts';
import type { CallClient } from '@coldspot/platform';
import { SAMPLE_MODERATOR, type SampleCallers } from './sample-members';

const EDITED = 'Glass Morning Cove';

/** A moderator, and an edit for them to check. */
export async function seedStaffWork(calls: CallClient, callers: SampleCallers): Promise<void> {
  const { heron: admin, otter: caller } = callers;
  const role = { userId: callers[SAMPLE_MODERATOR].id, isModerator: true };
  await calls.send(staffUsers.setRoles, role, { caller: admin });

  const { items } = await calls.send(spots.mine, {}, { caller });
  const spot = items.find(({ name }) => name === EDITED);
  if (!spot) return;
  const comment = spot.comment.replace('Flat stones lead', 'Flat stones, icy in the morning, lead');
  await calls.send(spots.update, { id: spot.id, comment }, { caller });
}
