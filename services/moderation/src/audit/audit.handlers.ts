import {
  ApiError,
  audit,
  type AuditedPersonView,
  type AuditFilterInput,
  snapshots,
} from '@coldspot/contracts';
import { ByAge, CallClient, type Context, Handles, pageOf, type Reply } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { Names } from '../people/names';
import { entriesWithPeople, INVOLVES_ACCOUNT, itemIdOf } from './audit-log';
import type { AuditedPerson } from './audited-person.entity';

@Controller()
export class AuditHandlers {
  constructor(
    private readonly calls: CallClient,
    private readonly names: Names,
  ) {}

  @Handles(audit.list)
  async list(
    { q, action, ...page }: AuditFilterInput,
    { db }: Context<typeof audit.list>,
  ): Promise<Reply<typeof audit.list>> {
    const query = entriesWithPeople(db).where(action ? { action } : {});
    const sought = q?.replace(/^[@#]\s*(?=\S)/, '');
    if (sought) {
      const userId = await this.findAccount(sought);
      query.andWhere(`(entry.itemId = :sought OR ${INVOLVES_ACCOUNT})`, { sought, userId });
    }
    const { items, next } = await pageOf(query, page, ByAge, 'DESC');

    const nameOf = await this.names.of(
      items.flatMap(({ actor, owner }) => [actor?.userId, owner?.userId]),
    );
    const named = (person?: AuditedPerson | null): AuditedPersonView | null =>
      person ? { id: person.userId, displayName: nameOf(person.userId) } : null;
    return {
      items: items.map((entry) => {
        const { id, count, createdAt } = entry;
        const people = { actor: named(entry.actor), owner: named(entry.owner) };
        return { id, action: entry.action, itemId: itemIdOf(entry), count, createdAt, ...people };
      }),
      next,
    };
  }

  /** By id or username. Unlike a profile, a snapshot is also given of a banned account. */
  private async findAccount(itemId: string): Promise<string | null> {
    try {
      return (await this.calls.send(snapshots.user, { itemId })).itemId;
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) return null;
      throw error;
    }
  }
}
