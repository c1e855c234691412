import { accountErrors } from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { User } from './user.entity';

export async function findUser(db: EntityManager, id: string): Promise<User> {
  const user = await db.findOneBy(User, { id });
  if (!user) throw accountErrors.account_not_found();
  return user;
}
