import {
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  JoinColumn,
  ManyToOne,
  PrimaryColumn,
} from 'typeorm';
import { User } from '../accounts/user.entity';

@Entity('blocks')
export class Block {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User, { name: 'blocks_blocker', onDelete: 'CASCADE' })
  blockerId!: string;

  @Index('blocks_by_blocked') @PrimaryColumn('uuid') blockedId!: string;
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) createdAt!: Date;

  @ManyToOne(() => User, { onDelete: 'CASCADE' })
  @JoinColumn({ name: 'blocked_id', foreignKeyConstraintName: 'blocks_blocked' })
  blocked!: User;
}
