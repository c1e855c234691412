import type { AccountStatus } from '@coldspot/contracts';
import {
  Column,
  CreateDateColumn,
  Entity,
  Index,
  PrimaryGeneratedColumn,
  Unique,
  UpdateDateColumn,
} from 'typeorm';

@Entity('users')
@Unique('users_email', ['email'])
@Index('users_username', { synchronize: false })
export class User {
  @PrimaryGeneratedColumn('uuid') id!: string;
  /** Always in lower case. */
  @Column('text') email!: string;
  @Column('text') passwordHash!: string;
  @Column('text', { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text') username!: string;
  @Column('text', { nullable: true }) profileImageUrl!: string | null;
  @Column('boolean', { default: false }) isAdmin!: boolean;
  @Column('boolean', { default: false }) isCommunityMember!: boolean;
  @Column('text', { default: 'active' }) status!: AccountStatus;
  @Column('integer', { default: 0 }) warningCount!: number;
  @Column('boolean', { default: false }) sample!: boolean;
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) createdAt!: Date;
  @UpdateDateColumn({ type: 'timestamptz', precision: 3 }) updatedAt!: Date;

  /** Never a part of the e-mail address, which is private. */
  get displayName(): string {
    return [this.firstName, this.lastName].filter(Boolean).join(' ') || this.username;
  }

  get shortName(): string {
    return this.firstName ?? this.username;
  }
}
