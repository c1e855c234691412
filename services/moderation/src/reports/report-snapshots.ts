import {
  accountEvents,
  ApiError,
  claimEvents,
  reports,
  type Snapshot,
  snapshots,
  type UserRef,
} from '@coldspot/contracts';
import {
  CallClient,
  eraseReplies,
  type EventContext,
  Every,
  FileClaims,
  holdAccount,
  Listens,
  type Work,
} from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Report } from './report.entity';

const RETRIED_AT_ONCE = 10;
/** Two calls that hang still leave time to store the report before its own call is given up. */
const BRIEFLY = { timeoutMs: 1800 };

const holderOf = ({ id }: Report): string => `report:${id}`;

const filesOf = (snapshot: Snapshot | null): string[] =>
  snapshot ? [...snapshot.photos, ...snapshot.videos] : [];

/** Keeps a copy of each reported item, with its files, for as long as staff need it. */
@Injectable()
export class ReportSnapshots {
  constructor(
    private readonly calls: CallClient,
    private readonly claims: FileClaims,
  ) {}

  /** A service that is away does not cost the report: the snapshot stays due. */
  async take(work: Work, report: Report): Promise<void> {
    try {
      if (!report.snapshot) await this.copyItem(work.db, report);
      const files = filesOf(report.snapshot);
      await this.claims.copy(work, { holder: holderOf(report), files }, BRIEFLY);
      if (report.snapshot) report.snapshotState = 'kept';
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status < 500) report.snapshotState = 'missing';
    }
    await work.db.save(report);
  }

  @Every({ seconds: 10 })
  async takeDue(work: Work): Promise<void> {
    const due = await work.db.find(Report, {
      where: { snapshotState: 'due' },
      order: { id: 'ASC' },
      take: RETRIED_AT_ONCE,
      lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
    });
    for (const report of due) await this.take(work, report);
  }

  /** The caller saves the report. */
  async redact({ emit }: Work, report: Report): Promise<void> {
    if (filesOf(report.snapshot).length > 0) {
      await emit(claimEvents.released, { holder: holderOf(report) });
    }
    if (['due', 'kept'].includes(report.snapshotState)) report.snapshotState = 'redacted';
    report.snapshot = null;
  }

  /** An open report keeps its snapshot until it is closed, so leaving hides nothing from staff. */
  @Listens(accountEvents.deleted)
  async forget({ userId }: UserRef, work: EventContext): Promise<void> {
    const { db } = work;
    const theirs = await db.find(Report, {
      where: [{ authorId: userId }, { reportedItemType: 'user', reportedItemId: userId }],
      order: { id: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    for (const report of theirs) {
      if (!report.snapshot) await this.redact(work, report);
      report.authorId = null;
      if (report.reportedItemType === 'user') report.reportedItemId = null;
    }
    await db.save(theirs);
    await db.update(Report, { reviewedBy: userId }, { reviewedBy: null });
    const ids = theirs.map(({ id }) => id);
    await eraseReplies(db, [reports.file], ids);
  }

  private async copyItem(db: EntityManager, report: Report): Promise<void> {
    const { reportedItemType: type, reportedItemId: given } = report;
    if (type === 'general' || !given) {
      report.snapshotState = 'none';
      return;
    }
    const { itemId, authorId, ...snapshot } = await this.calls.send(
      snapshots[type],
      { itemId: given },
      BRIEFLY,
    );
    const hasLeft = authorId ? !(await holdAccount(db, authorId)) : false;
    // Of what an account made, only a spot outlives it.
    if (hasLeft && type !== 'location') {
      report.snapshotState = 'redacted';
      return;
    }
    db.merge(Report, report, {
      reportedItemId: itemId,
      authorId: hasLeft ? null : authorId,
      snapshot,
    });
  }
}
