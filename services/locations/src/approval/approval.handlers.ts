import {
  approval,
  type LocationRef,
  type Page,
  type PageInput,
  type PendingCountView,
  type RejectLocationInput,
  type StaffUpdateLocationInput,
} from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import type { SpotView } from '../spots/spot-view';
import { SpotWriter } from '../spots/spot-writer';
import { Spot } from '../spots/spot.entity';
import { readSpotsByAge } from '../spots/spots-by-age';

const PENDING = { approvalStatus: 'pending' } as const;

@Controller()
export class ApprovalHandlers {
  constructor(private readonly writer: SpotWriter) {}

  @Handles(approval.pending)
  pending(page: PageInput, { db }: Context<typeof approval.pending>): Promise<Page<SpotView>> {
    return readSpotsByAge(db, PENDING, 'oldest', page);
  }

  @Handles(approval.pendingCount)
  async pendingCount(
    _: object,
    { db }: Context<typeof approval.pendingCount>,
  ): Promise<PendingCountView> {
    return { count: await db.countBy(Spot, PENDING) };
  }

  @Handles(approval.approve)
  approve({ id }: LocationRef, context: Context<typeof approval.approve>): Promise<SpotView> {
    return this.writer.review(id, { approvalStatus: 'approved' }, context);
  }

  @Handles(approval.reject)
  reject(
    { id, rejectionReason }: RejectLocationInput,
    context: Context<typeof approval.reject>,
  ): Promise<SpotView> {
    return this.writer.review(id, { approvalStatus: 'rejected', rejectionReason }, context);
  }

  @Handles(approval.update)
  update(
    input: StaffUpdateLocationInput,
    context: Context<typeof approval.update>,
  ): Promise<SpotView> {
    return this.writer.edit(input.id, input, context);
  }

  @Handles(approval.remove)
  remove({ id }: LocationRef, context: Context<typeof approval.remove>): Promise<void> {
    return this.writer.remove(id, context);
  }
}
