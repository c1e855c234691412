import { ApiError, messages, type ReportItemType } from '@coldspot/contracts';
import { send } from '../../lib/api/client';

/** How staff take down each type of item that a report's card can take down in one step. */
const REMOVALS = {
  message: (id: string) => send(messages.remove, { id: Number(id) }),
};

export type Removable = keyof typeof REMOVALS;

export const isRemovable = (type: ReportItemType): type is Removable => type in REMOVALS;

/** An item that has already gone counts as removed. */
export async function removeItem(type: Removable, id: string): Promise<void> {
  try {
    await REMOVALS[type](id);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}
