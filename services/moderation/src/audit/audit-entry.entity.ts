import type { StaffActionName } from '@coldspot/contracts';
import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryGeneratedColumn } from 'typeorm';
import { AuditedPerson } from './audited-person.entity';

/** A trigger refuses every update and deletion. */
@Entity('audit_entries')
@Index('audit_entries_by_age', ['createdAt', 'id'])
@Index('audit_entries_by_actor', ['actorId'])
@Index('audit_entries_by_owner', ['ownerId'])
@Index('audit_entries_by_item', ['itemId'])
export class AuditEntry {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text') action!: StaffActionName;
  @Column('integer', { nullable: true }) actorId!: number | null;
  @Column('integer', { nullable: true }) ownerId!: number | null;
  /** Null when the item is an account, which is then the owner. */
  @Column('text', { nullable: true }) itemId!: string | null;
  @Column('integer', { nullable: true }) count!: number | null;
  @Column({ type: 'timestamptz', precision: 3 }) createdAt!: Date;

  @ManyToOne(() => AuditedPerson)
  @JoinColumn({ name: 'actor_id', foreignKeyConstraintName: 'audit_entries_actor' })
  actor?: AuditedPerson | null;

  @ManyToOne(() => AuditedPerson)
  @JoinColumn({ name: 'owner_id', foreignKeyConstraintName: 'audit_entries_owner' })
  owner?: AuditedPerson | null;
}
