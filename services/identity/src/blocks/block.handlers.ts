import {
  accountErrors,
  BLOCK_LIMIT,
  BlockedPersonView,
  blockErrors,
  blocks,
  type PageInput,
  Time,
  type UserRef,
  Uuid,
} from '@coldspot/contracts';
import {
  type Context,
  type ExportRequest,
  Exports,
  Handles,
  pageOf,
  type Reply,
  violates,
} from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lockUser } from '../accounts/find-user';
import { Block } from './block.entity';

class BlockKey {
  @Time() createdAt!: string;
  @Uuid() blockedId!: string;
}

@Controller()
export class BlockHandlers {
  @Handles(blocks.list)
  list(
    { limit, cursor }: PageInput,
    { db, caller }: Context<typeof blocks.list>,
  ): Promise<Reply<typeof blocks.list>> {
    return this.blockedBy({ userId: caller.id, limit, cursor }, db);
  }

  @Handles(blocks.add)
  async add(
    { userId }: UserRef,
    { db, caller, refreshCaller }: Context<typeof blocks.add>,
  ): Promise<void> {
    if (userId === caller.id) throw blockErrors.cannot_block_self('userId');
    await lockUser(db, caller.id);
    refreshCaller(caller.id);
    const block = { blockerId: caller.id, blockedId: userId };
    if (await db.existsBy(Block, block)) return;
    if ((await db.countBy(Block, { blockerId: caller.id })) >= BLOCK_LIMIT) {
      throw blockErrors.too_many_blocks();
    }
    try {
      await db.insert(Block, block);
    } catch (error) {
      throw violates(error, 'blocks_blocked') ? accountErrors.account_not_found('userId') : error;
    }
  }

  @Handles(blocks.remove)
  async remove(
    { userId }: UserRef,
    { db, caller, refreshCaller }: Context<typeof blocks.remove>,
  ): Promise<void> {
    await db.delete(Block, { blockerId: caller.id, blockedId: userId });
    refreshCaller(caller.id);
  }

  @Exports('blocks', BlockedPersonView)
  async blockedBy(
    { userId, ...page }: ExportRequest,
    db: EntityManager,
  ): Promise<Reply<typeof blocks.list>> {
    const query = db
      .createQueryBuilder(Block, 'block')
      .innerJoinAndSelect('block.blocked', 'blocked')
      .where({ blockerId: userId });
    const { items, next } = await pageOf(query, page, BlockKey, 'DESC');
    return {
      items: items.map(({ blocked, createdAt }) =>
        Object.assign(blocked, { blockedAt: createdAt }),
      ),
      next,
    };
  }
}
