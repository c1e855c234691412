import { type FileReportInput, reports } from '@coldspot/contracts';
import { type Context, Handles, type Reply, takeTurn, type Work } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { ReportSnapshots } from './report-snapshots';
import { Report } from './report.entity';

@Controller()
export class FilingHandlers {
  constructor(private readonly snapshots: ReportSnapshots) {}

  @Handles(reports.file)
  async file(
    input: FileReportInput,
    work: Context<typeof reports.file>,
  ): Promise<Reply<typeof reports.file>> {
    const report = await this.add(work, input, false);
    // As it was given: the stored id would tell a visitor whether a username exists.
    return Object.assign(report, { reportedItemId: input.reportedItemId ?? null });
  }

  @Handles(reports.addSample)
  async addSample(input: FileReportInput, work: Context<typeof reports.addSample>): Promise<void> {
    const { db } = work;
    await takeTurn(db, 'sample');
    if (await db.existsBy(Report, { sample: true, description: input.description })) return;
    await this.add(work, input, true);
  }

  private async add(
    work: Work,
    { category, description, reportedItemType = 'general', reportedItemId = null }: FileReportInput,
    sample: boolean,
  ): Promise<Report> {
    const fields = { category, description, reportedItemType, reportedItemId, sample };
    const report = work.db.create(Report, { ...fields, snapshot: null, snapshotState: 'due' });
    await work.db.save(report);
    await this.snapshots.take(work, report);
    return report;
  }
}
