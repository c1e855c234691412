import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';

export type FileKind = 'photo' | 'video';

/** One object in the store. Its key is never written twice. */
export interface Rendition {
  key: string;
  type: string;
  width: number;
  height: number;
  size: number;
}

/** A finished upload. For as long as this row exists, so do its objects. */
@Entity('files')
export class StoredFile {
  @PrimaryColumn('text') name!: string;
  /** Null once the account is deleted. */
  @Index('files_by_owner') @Column('uuid', { nullable: true }) ownerId!: string | null;
  @Column('text') kind!: FileKind;
  /** SHA-256 of what was uploaded, by which a repeated PUT is recognised. */
  @Column('text') digest!: string;
  /** Narrowest first. */
  @Column('jsonb') renditions!: Rendition[];
  @CreateDateColumn({ type: 'timestamptz', precision: 3 }) createdAt!: Date;

  /** Null once something has claimed the file. */
  @Index('files_by_expiry', { where: 'expires_at IS NOT NULL' })
  @Column({ type: 'timestamptz', precision: 3, nullable: true })
  expiresAt!: Date | null;
}
