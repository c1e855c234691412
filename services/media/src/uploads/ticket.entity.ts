import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The right to upload one file. The file takes the ticket's name, and its place. */
@Entity('tickets')
export class Ticket {
  @PrimaryColumn('text') name!: string;
  @Column('uuid') ownerId!: string;
  @Index('tickets_by_expiry') @Column({ type: 'timestamptz', precision: 3 }) expiresAt!: Date;
}
