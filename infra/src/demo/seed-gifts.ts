import { ago, DAY_MS, gifts, toCents } from '@coldspot/contracts';
import type { CallClient } from '@coldspot/platform';
import type { MemberKey, SampleCallers } from './sample-members';

const GIFTS: [by: MemberKey, dollars: number, daysAgo: number][] = [
  ['otter', 20, 3],
  ['loon', 5, 12],
  ['heron', 50, 40],
  ['orca', 15, 75],
  ['otter', 10, 104],
  ['pika', 25, 170],
];

export async function seedGifts(calls: CallClient, callers: SampleCallers): Promise<void> {
  for (const [by, dollars, daysAgo] of GIFTS) {
    await calls.send(gifts.addSample, {
      key: `${by}_${daysAgo}`,
      userId: callers[by].id,
      frequency: 'once',
      amountCents: toCents(dollars),
      createdAt: ago(daysAgo * DAY_MS).toISOString(),
    });
  }
}
