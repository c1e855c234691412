import { randomBytes } from 'node:crypto';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { StoredObject } from '../store/object-store';

export const newFileName = (): string => randomBytes(16).toString('hex');

/** The right to upload one file. The file takes the ticket's name, and its place. */
@Entity('tickets')
export class Ticket {
  @PrimaryColumn('text') name!: string;
  @Column('uuid') ownerId!: string;
  @Index('tickets_by_expiry') @Column({ type: 'timestamptz', precision: 3 }) expiresAt!: Date;

  /** The size that a resumable upload announced. Null for a single PUT. */
  @Column('integer', { nullable: true }) length!: number | null;
  /** What has arrived of a resumable upload, in order. */
  @Column('jsonb', { default: [] }) parts!: StoredObject[];
  /** The client's `Upload-Metadata`, which tus has a server repeat. */
  @Column('text', { nullable: true }) metadata!: string | null;
}
