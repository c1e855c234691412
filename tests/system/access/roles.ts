import { sanctions } from '@coldspot/contracts';
import { approvedSpot, sharedStack, shareSpot } from '@coldspot/testing';

export const ROLES = ['visitor', 'user', 'member', 'submitter', 'moderator', 'admin'];

/** One client for each role, filled in before the walk. The submitter owns what a route acts on. */
export const people = {};

export async function newClient(role) {
  const client = await sharedStack()[/submitter|suspended/.test(role) ? 'member' : role]();
  if (role === 'suspended') {
    await people.admin.call(sanctions.suspend, { userId: client.user.id, reason: 'Under review' });
  }
  return client;
}

// Statuses, in the order of ROLES.
export const anyone = (ok = 200) => [ok, ok, ok, ok, ok, ok];
export const signedIn = (ok = 200) => [401, ok, ok, ok, ok, ok];
export const members = (ok = 200) => [401, 403, ok, ok, ok, ok];
export const owners = (ok = 200) => [401, 403, 403, ok, ok, ok];
export const staff = (ok = 200) => [401, 403, 403, 403, ok, ok];
export const admins = (ok = 200) => [401, 403, 403, 403, 403, ok];
export const hiddenFromOthers = (ok = 200) => [401, 404, 404, ok, ok, ok];

export const pendingLocation = async () => ({ id: (await shareSpot(people.submitter)).id });
export const approvedLocation = async () => ({
  id: (await approvedSpot(people.submitter, people.admin)).id,
});
export const plus = (make, more) => async () => ({ ...(await make()), ...more });
