import { accountEvents, type Page, Text, Time, type UserRef, Uuid } from '@coldspot/contracts';
import {
  type EventContext,
  type ExportRequest,
  Exports,
  Listens,
  readPage,
} from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { Mail } from './mail.entity';

class MailKey {
  @Uuid() id!: string;
}

class MailRecord {
  @Text() kind!: string;
  @Text() state!: string;
  @Time() createdAt!: string;
}

@Injectable()
export class MailPersonalData {
  @Exports('mails', MailRecord)
  export({ userId, ...page }: ExportRequest, db: EntityManager): Promise<Page<Mail>> {
    return readPage<MailKey, Mail>(page, {
      key: MailKey,
      keyOf: ({ id }) => ({ id }),
      fetch: (after, take) =>
        db.find(Mail, {
          where: { userId, ...(after && { id: MoreThan(after.id) }) },
          order: { id: 'ASC' },
          take,
        }),
    });
  }

  @Listens(accountEvents.deleted)
  async erase({ userId }: UserRef, { db }: EventContext): Promise<void> {
    await db.delete(Mail, { userId });
  }
}
