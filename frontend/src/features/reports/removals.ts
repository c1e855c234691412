import { dips, messages, type ReportItemType, reviews } from '@coldspot/contracts';
import { isNotFound, send } from '../../lib/api/client';

/** How staff take down each type of item that a report's card can take down in one step. */
const REMOVALS = {
  message: (id: number) => send(messages.remove, { id }),
  review: (id: number) => send(reviews.remove, { id }),
  event: (id: number) => send(dips.cancel, { id, scope: 'series' }),
};

type Removable = keyof typeof REMOVALS;

export const isRemovable = (type: ReportItemType): type is Removable => type in REMOVALS;

/** An item that has already gone counts as removed. */
export async function removeItem(type: Removable, id: string): Promise<void> {
  try {
    await REMOVALS[type](Number(id));
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
}
