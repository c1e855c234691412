import type { NoticeTopic } from '@coldspot/contracts';
import { Column, Entity, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Facts, NoticeKind } from '../words/wording';

/** One entry of an inbox. It is put into words as it is read, so it follows a change of language. */
@Entity('notifications')
@Unique('notifications_once', ['userId', 'onceKey'])
@Index('notifications_by_user', ['userId', 'createdAt', 'id'])
@Index('notifications_unread', ['userId'], { where: 'read_at IS NULL' })
@Index('notifications_by_age', ['createdAt'])
export class Notification {
  @PrimaryGeneratedColumn() id!: number;
  @Column('uuid') userId!: string;
  @Column('text') kind!: NoticeKind;
  @Column('text') topic!: NoticeTopic;
  @Column('jsonb') facts!: Facts;
  @Column('text') link!: string;
  @Column('text', { nullable: true }) onceKey!: string | null;
  @Column({ type: 'timestamptz', precision: 3, nullable: true }) staleAt!: Date | null;
  @Column({ type: 'timestamptz', precision: 3, nullable: true }) readAt!: Date | null;
  @Column({ type: 'timestamptz', precision: 3, default: () => 'now()' }) createdAt!: Date;
}
