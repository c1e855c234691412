import {
  type Caller,
  FORMER_MEMBER,
  PREVIEW_LENGTH,
  type StaffLocationView,
  type ViewSource,
} from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { contentOf } from './spot-content';
import type { Spot } from './spot.entity';
import { type Audience, audienceOf, findVisible, looksAfter, publicPoint } from './visibility';

/** The widest view. Each call's contract narrows it to the fields that its caller gets. */
export type SpotView = ViewSource<StaffLocationView>;

export const previewOf = (comment: string): string =>
  Array.from(comment.slice(0, 2 * PREVIEW_LENGTH))
    .slice(0, PREVIEW_LENGTH)
    .join('');

/** For the submitter and staff alone. The spot must be loaded with its submitter. */
export function exactView(spot: Spot): SpotView {
  return {
    ...contentOf(spot),
    id: spot.id,
    truncated: false,
    photoCount: spot.photos.length,
    videoCount: spot.videos.length,
    submittedBy: spot.submittedBy,
    submitterName: spot.submitter?.displayName ?? FORMER_MEMBER,
    approvalStatus: spot.approvalStatus,
    approvedBy: spot.approvedBy,
    approvedAt: spot.approvedAt,
    rejectionReason: spot.rejectionReason,
    sample: spot.sample,
    createdAt: spot.createdAt,
  };
}

export function publicView(spot: Spot, audience: Audience): SpotView {
  const comment = audience === 'visitors' ? previewOf(spot.comment) : spot.comment;
  return {
    ...exactView(spot),
    ...publicPoint(spot, audience),
    comment,
    truncated: comment !== spot.comment,
  };
}

export async function readDetail(
  db: EntityManager,
  caller: Caller | null,
  id: number,
): Promise<SpotView> {
  const spot = await findVisible(db, caller, id);
  return looksAfter(caller, spot) ? exactView(spot) : publicView(spot, audienceOf(caller));
}
