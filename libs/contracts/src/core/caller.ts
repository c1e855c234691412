import { generalErrors } from './errors';
import { Flag, Text, TextList, Uuid } from './fields';

/** The signed-in account behind a call. It comes from the session alone, never from a body. */
export class Caller {
  @Uuid() id!: string;
  @Text() displayName!: string;
  @Flag() isCommunityMember!: boolean;
  @Flag() isAdmin!: boolean;
  @Flag({ optional: true }) isModerator?: boolean;
  /** The public id of the session. A command-line tool has none. */
  @Uuid({ optional: true }) sessionId?: string;
  /** People whose words the caller has chosen not to see. */
  @TextList({ optional: true }) blockedIds?: string[];
}

/**
 * `staff` is admins and moderators. `internal` calls have no route: only other programs on NATS
 * reach them.
 */
export type Access = 'public' | 'user' | 'member' | 'staff' | 'admin' | 'internal';

export function isStaff(person: Pick<Caller, 'isAdmin' | 'isModerator'> | null): boolean {
  return person !== null && (person.isAdmin || person.isModerator === true);
}

export function assertAccess(access: Access, caller: Caller | null): void {
  if (access === 'public' || access === 'internal') return;
  if (!caller) throw generalErrors.sign_in_required();
  if (caller.isAdmin) return;
  if (access === 'admin') throw generalErrors.admin_required();
  if (isStaff(caller)) return;
  if (access === 'staff') throw generalErrors.staff_required();
  if (access === 'member' && !caller.isCommunityMember) throw generalErrors.membership_required();
}
