import type {
  ReportCategory,
  ReportItemType,
  ReportStatus,
  Snapshot,
  SnapshotState,
} from '@coldspot/contracts';
import { fold } from '@coldspot/platform';
import { BeforeInsert, BeforeUpdate, Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/** Nothing here says who filed it, and the service is never told. */
@Entity('reports')
@Index('reports_by_item', ['reportedItemType', 'reportedItemId'])
@Index('reports_by_status', ['status'])
@Index('reports_by_author', ['authorId'])
@Index('reports_snapshot_due', ['id'], { where: "snapshot_state = 'due'" })
export class Report {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text') category!: ReportCategory;
  @Column('text') reportedItemType!: ReportItemType;
  @Column('text', { nullable: true }) reportedItemId!: string | null;
  @Column('text') description!: string;
  @Column('text', { default: 'new' }) status!: ReportStatus;
  @Column('text', { nullable: true }) adminNotes!: string | null;
  @Column({ type: 'timestamptz', precision: 3, nullable: true }) reviewedAt!: Date | null;
  @Column('uuid', { nullable: true }) reviewedBy!: string | null;
  /** Of the item that was reported. */
  @Column('uuid', { nullable: true }) authorId!: string | null;
  @Column('jsonb', { nullable: true }) snapshot!: Snapshot | null;
  @Column('text') snapshotState!: SnapshotState;
  @Column('text') searchText!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('boolean', { default: false }) sample!: boolean;
  @Column({ type: 'timestamptz', precision: 3, default: () => 'now()' }) createdAt!: Date;

  /** Runs on `save` and not on `update`, so that is how a snapshot must be redacted. */
  @BeforeInsert()
  @BeforeUpdate()
  foldTexts(): void {
    const { description, adminNotes, snapshot } = this;
    this.searchText = fold([description, adminNotes, snapshot?.title, snapshot?.text].join(' '));
  }
}
