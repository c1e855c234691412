import type { Caller, StaffUserView, ViewSource } from '@coldspot/contracts';
import type { User } from '../accounts/user.entity';

export type StaffUser = ViewSource<StaffUserView>;

/** A moderator's work needs no e-mail address, so only admins get them. */
export function staffView(user: User, caller: Caller): StaffUser {
  const { email, displayName, ...rest } = user;
  return { ...rest, displayName, email: caller.isAdmin ? email : null };
}
