import { Column, CreateDateColumn, Entity, PrimaryColumn } from 'typeorm';

/** An event that Stripe sent. Its body is not kept: it holds names, and may be out of date. */
@Entity('webhook_events')
export class WebhookEvent {
  @PrimaryColumn('text') id!: string;
  @Column('text') type!: string;
  /** What to look up at Stripe, with `subjectId`. */
  @Column('text') subject!: 'payment' | 'invoice' | 'subscription';
  @Column('text') subjectId!: string;
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) receivedAt!: Date;
  @Column({ type: 'timestamptz', precision: 3, nullable: true }) appliedAt!: Date | null;
}
