import {
  type Audience,
  audienceOf,
  type Caller,
  FORMER_MEMBER,
  freshnessOf,
  isInForce,
  PREVIEW_LENGTH,
  type StaffLocationView,
  type ViewSource,
} from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { contentOf } from './spot-content';
import type { Spot } from './spot.entity';
import { findVisible, looksAfter, publicPoint } from './visibility';

/** The widest view. Each call's contract narrows it to the fields that its caller gets. */
export type SpotView = ViewSource<StaffLocationView>;

const PREVIEW = new RegExp(`^.{0,${PREVIEW_LENGTH}}`, 'su');

export const previewOf = (comment: string): string => PREVIEW.exec(comment)?.[0] ?? '';

/** A prohibited spot offers no dips, even those that were planned before it became so. */
export function comingDips(
  { access, dipStarts }: Pick<Spot, 'access' | 'dipStarts'>,
  now: number,
): number[] {
  if (access === 'prohibited') return [];
  const times = dipStarts.map((start) => start.getTime());
  return times.filter((time) => time > now).sort((a, b) => a - b);
}

function asOf(spot: Spot, now: number): Pick<SpotView, 'conditions' | 'hazards' | 'nextDipAt'> {
  const { latestReading: reading, hazardMarks } = spot;
  const [nextDip] = comingDips(spot, now);
  return {
    conditions: reading && freshnessOf(reading.observedAt, now) !== 'expired' ? reading : null,
    hazards: hazardMarks.filter((mark) => isInForce(mark, now)),
    nextDipAt: nextDip ? new Date(nextDip) : null,
  };
}

/** For the submitter and staff alone. The spot must be loaded with its submitter. */
export function exactView(spot: Spot): SpotView {
  return {
    ...contentOf(spot),
    ...asOf(spot, Date.now()),
    id: spot.id,
    ratingAverage: spot.ratingAverage,
    ratingCount: spot.ratingCount,
    truncated: false,
    photoCount: spot.photos.length,
    videoCount: spot.videos.length,
    submittedBy: spot.submittedBy,
    submitterName: spot.submitter?.displayName ?? FORMER_MEMBER,
    approvalStatus: spot.approvalStatus,
    approvedBy: spot.approvedBy,
    approvedAt: spot.approvedAt,
    rejectionReason: spot.rejectionReason,
    version: spot.version,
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
