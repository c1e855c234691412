import {
  Column,
  CreateDateColumn,
  Entity,
  Generated,
  Index,
  JoinColumn,
  ManyToOne,
  PrimaryColumn,
} from 'typeorm';
import { User } from '../accounts/user.entity';

@Entity('sessions')
export class Session {
  @PrimaryColumn('text') tokenHash!: string;
  /** What its owner refers to it by. It opens nothing. */
  @Column('uuid') @Generated('uuid') id!: string;
  @Column('text', { nullable: true }) browser!: string | null;
  @Column('text', { nullable: true }) system!: string | null;
  @Column({ type: 'timestamptz', precision: 3, default: () => 'now()' }) lastSeenAt!: Date;
  @Index('sessions_by_user') @Column('uuid') userId!: string;
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) createdAt!: Date;
  @Index('sessions_by_expiry') @Column({ type: 'timestamptz', precision: 3 }) expiresAt!: Date;

  @ManyToOne(() => User, { onDelete: 'CASCADE' })
  @JoinColumn({ name: 'user_id', foreignKeyConstraintName: 'sessions_user' })
  user!: User;
}
