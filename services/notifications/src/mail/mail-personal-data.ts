import { accountEvents, type Page, Text, Time, type UserRef } from '@coldspot/contracts';
import {
  ByAgeAndUuid,
  type EventContext,
  type ExportRequest,
  Exports,
  Listens,
  pageOf,
} from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Mail } from './mail.entity';

class MailRecord {
  @Text() kind!: string;
  @Text() state!: string;
  @Time() createdAt!: string;
}

@Injectable()
export class MailPersonalData {
  @Exports('mails', MailRecord)
  export({ userId, ...page }: ExportRequest, db: EntityManager): Promise<Page<Mail>> {
    return pageOf(
      db.createQueryBuilder(Mail, 'mail').where({ userId }),
      page,
      ByAgeAndUuid,
      'DESC',
    );
  }

  @Listens(accountEvents.deleted)
  async erase({ userId }: UserRef, { db }: EventContext): Promise<void> {
    await db.delete(Mail, { userId });
  }
}
