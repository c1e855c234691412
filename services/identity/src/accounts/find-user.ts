import { accountErrors } from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { User } from './user.entity';

export async function findUser(db: EntityManager, id: string): Promise<User> {
  const user = await db.findOneBy(User, { id });
  if (!user) throw accountErrors.account_not_found();
  return user;
}

/** Changes to one account take turns. Take this lock before that on any row of the account's. */
export async function lockUser(db: EntityManager, id: string): Promise<User> {
  const user = await db.findOne(User, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!user) throw accountErrors.account_not_found();
  return user;
}
