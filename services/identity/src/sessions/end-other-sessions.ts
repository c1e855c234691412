import type { Caller } from '@coldspot/contracts';
import { type EntityManager, Not } from 'typeorm';
import { Session } from './session.entity';

export async function endOtherSessions(db: EntityManager, caller: Caller): Promise<void> {
  const { id: userId, sessionId } = caller;
  await db.delete(Session, { userId, ...(sessionId && { id: Not(sessionId) }) });
}
