import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { StoredFile } from '../files/stored-file.entity';

@Entity('claims')
export class Claim {
  @PrimaryColumn('text') holder!: string;
  @Index('claims_by_file') @PrimaryColumn('text') fileName!: string;
  @Column({ type: 'timestamptz', precision: 3 }) claimedAt!: Date;

  @ManyToOne(() => StoredFile)
  @JoinColumn({ name: 'file_name', foreignKeyConstraintName: 'claims_file' })
  file!: StoredFile;
}
