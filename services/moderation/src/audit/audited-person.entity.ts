import { Column, Entity, PrimaryGeneratedColumn, Unique } from 'typeorm';

/** Stands for an account in the log, so that the account can be forgotten with no entry changed. */
@Entity('audited_people')
@Unique('audited_people_account', ['userId'])
export class AuditedPerson {
  @PrimaryGeneratedColumn() id!: number;
  @Column('uuid', { nullable: true }) userId!: string | null;
}
