import { ago, DAY_MS, fromNow, isRecord } from '@coldspot/contracts';
import { Database, Every, holdAccount, log, Loop, type Work } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LessThan, Not } from 'typeorm';
import { MailComposer } from './mail-composer';
import { MailTransport } from './mail-transport';
import { Mail } from './mail.entity';
import { isUndeliverable } from './refusals';

const LONGEST_RETRY_SECONDS = 300;
const RECORD_KEPT_DAYS = 30;

/** Sends each queued mail, and keeps trying for as long as the mail server is away. */
@Injectable()
export class MailQueue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Sending mail', 1000, () => this.sendNext());

  constructor(
    private readonly database: Database,
    private readonly composer: MailComposer,
    private readonly transport: MailTransport,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  async add(
    { db, afterCommit }: Work,
    mail: Pick<Mail, 'userId' | 'kind'> & Partial<Pick<Mail, 'topicId' | 'firstName'>>,
  ): Promise<void> {
    if (!(await holdAccount(db, mail.userId))) return;
    await db.insert(Mail, { ...mail });
    afterCommit(() => this.loop.wake());
  }

  @Every({ minutes: 60 })
  async forgetOld({ db }: Work): Promise<void> {
    const longAgo = ago(RECORD_KEPT_DAYS * DAY_MS);
    await db.delete(Mail, { state: Not('waiting'), createdAt: LessThan(longAgo) });
  }

  /** The row stays locked while its mail goes, so if this process dies, another takes it up. */
  private sendNext(): Promise<boolean> {
    return this.database.transaction(async ({ db }) => {
      const mail = await db
        .createQueryBuilder(Mail, 'mail')
        .where("mail.state = 'waiting' AND mail.dueAt <= now()")
        // Someone is waiting for a reset link, so it passes a crowd of notices.
        .orderBy("mail.kind = 'notice'")
        .addOrderBy('mail.dueAt')
        .limit(1)
        .setLock('pessimistic_write')
        .setOnLocked('skip_locked')
        .getOne();
      if (!mail) return false;
      await db.update(Mail, mail.id, { attempts: mail.attempts + 1, ...(await this.send(mail)) });
      return true;
    });
  }

  private async send(mail: Mail): Promise<Partial<Mail>> {
    try {
      const letter = await this.composer.compose(mail);
      if (!letter) return { state: 'dropped' };
      await this.transport.send(mail.id, letter);
      return { state: 'sent' };
    } catch (error) {
      // The error's own text may quote the address.
      const reason = isRecord(error) ? { code: error.code, reply: error.responseCode } : {};
      const details = { mailId: mail.id, kind: mail.kind, ...reason };
      if (isUndeliverable(error, Date.now() - mail.createdAt.getTime())) {
        log.warn(details, 'A mail cannot be delivered');
        return { state: 'undeliverable' };
      }
      if (mail.attempts === 0)
        log.warn(details, 'A mail could not be sent, and will be tried again');
      const seconds = Math.min(2 ** mail.attempts, LONGEST_RETRY_SECONDS);
      return { dueAt: fromNow(seconds * 1000) };
    }
  }
}
