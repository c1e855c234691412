import { randomBytes } from 'node:crypto';
import {
  filePath,
  toHttpRequest,
  UPLOAD_TICKET_MINUTES,
  uploadErrors,
  type UploadInput,
  uploads,
  type UploadView,
} from '@coldspot/contracts';
import { type Context, Every, Handles, type Reply, type Work } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { StoredFile } from '../files/stored-file.entity';
import { FileIntake } from './file-intake';
import { receive } from './receive';
import { Ticket } from './ticket.entity';

/** Lets an upload that began in time finish, and a late one be told that it is late. */
const EXPIRED_TICKET_HOURS = 24;

@Controller()
export class UploadHandlers {
  constructor(private readonly intake: FileIntake) {}

  @Handles(uploads.start)
  async start(
    _: object,
    { db, caller, origin }: Context<typeof uploads.start>,
  ): Promise<Reply<typeof uploads.start>> {
    const name = randomBytes(16).toString('hex');
    const expiresAt = new Date(Date.now() + UPLOAD_TICKET_MINUTES * 60_000);
    await db.insert(Ticket, { name, ownerId: caller.id, expiresAt });
    return { uploadURL: origin + toHttpRequest(uploads.put, { name }).url, expiresAt };
  }

  @Handles(uploads.put)
  async put(
    { name }: UploadInput,
    { db, caller, request }: Context<typeof uploads.put>,
  ): Promise<UploadView> {
    // In this order: a ticket turns into its file, and may do so between the two reads.
    const ticket = await db.findOneBy(Ticket, { name });
    const target = ticket ?? (await db.findOneBy(StoredFile, { name }));
    if (!target) throw uploadErrors.upload_not_found();
    if (target.ownerId !== caller.id) throw uploadErrors.upload_not_yours();
    if (ticket && ticket.expiresAt < new Date()) throw uploadErrors.upload_expired();

    return receive(request, async (received) => {
      if (ticket) await this.intake.redeem(ticket, received);
      const file = await db.findOneBy(StoredFile, { name });
      if (!file) throw uploadErrors.upload_expired();
      if (file.digest !== received.digest) throw uploadErrors.upload_already_used();
      return { url: filePath(name) };
    });
  }

  @Every({ seconds: 10 })
  async forgetExpired({ db }: Work): Promise<void> {
    const cutoff = new Date(Date.now() - EXPIRED_TICKET_HOURS * 3_600_000);
    await db.delete(Ticket, { expiresAt: LessThan(cutoff) });
  }
}
