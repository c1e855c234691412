import {
  accountEvents,
  ChatMessageView,
  MessageRef,
  type Page,
  type UserRef,
} from '@coldspot/contracts';
import {
  type EventContext,
  type ExportRequest,
  Exports,
  Listens,
  readPage,
} from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { RoomLog } from '../rooms/room-log';
import { Authors, type MessageReply } from './authors';
import { Message } from './message.entity';

@Injectable()
export class MessagePersonalData {
  constructor(
    private readonly authors: Authors,
    private readonly log: RoomLog,
  ) {}

  @Exports('messages', ChatMessageView)
  async export({ userId, ...page }: ExportRequest, db: EntityManager): Promise<Page<MessageReply>> {
    const { items, next } = await readPage<MessageRef, Message>(page, {
      key: MessageRef,
      keyOf: ({ id }) => ({ id }),
      fetch: (after, take) =>
        db.find(Message, {
          where: { userId, id: MoreThan(after?.id ?? 0) },
          order: { id: 'ASC' },
          take,
        }),
    });
    return { items: await this.authors.present(items), next };
  }

  @Listens(accountEvents.deleted)
  erase({ userId }: UserRef, work: EventContext): Promise<void> {
    return this.log.remove(work, { userId });
  }
}
