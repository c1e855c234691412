import { type Caller, uploadErrors } from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { StoredFile } from '../files/stored-file.entity';
import { Ticket } from './ticket.entity';

/** The caller's live ticket of that name, or the file that it has become. */
export async function findUpload(
  db: EntityManager,
  name: string,
  caller: Caller,
): Promise<Ticket | StoredFile> {
  // In this order: a ticket turns into its file, and may do so between the two reads.
  const ticket = await db.findOneBy(Ticket, { name });
  const upload = ticket ?? (await db.findOneBy(StoredFile, { name }));
  if (!upload) throw uploadErrors.upload_not_found();
  if (upload.ownerId !== caller.id) throw uploadErrors.upload_not_yours();
  if (ticket && ticket.expiresAt < new Date()) throw uploadErrors.upload_expired();
  return upload;
}
