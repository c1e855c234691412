import {
  Column,
  CreateDateColumn,
  Entity,
  Index,
  JoinColumn,
  ManyToOne,
  PrimaryColumn,
} from 'typeorm';
import { User } from '../accounts/user.entity';

@Entity('sessions')
export class Session {
  @PrimaryColumn('text') tokenHash!: string;
  @Index('sessions_by_user') @Column('uuid') userId!: string;
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) createdAt!: Date;
  @Index('sessions_by_expiry') @Column({ type: 'timestamptz', precision: 3 }) expiresAt!: Date;

  @ManyToOne(() => User, { onDelete: 'CASCADE' })
  @JoinColumn({ name: 'user_id', foreignKeyConstraintName: 'sessions_user' })
  user!: User;
}
