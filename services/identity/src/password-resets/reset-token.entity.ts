import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity';

@Entity('reset_tokens')
export class ResetToken {
  @PrimaryColumn('text') tokenHash!: string;

  @Column('uuid')
  @Index('reset_tokens_by_user')
  @ForeignKey(() => User, { name: 'reset_tokens_user', onDelete: 'CASCADE' })
  userId!: string;

  @Column({ type: 'timestamptz', precision: 3 }) expiresAt!: Date;
}
