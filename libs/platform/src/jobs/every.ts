import { SetMetadata } from '@nestjs/common';
import type { Work } from '../database/database';

export const EVERY = Symbol('every');

/**
 * Runs a provider's method at start and then at intervals, in a transaction, on one replica at a
 * time. A method that works in batches returns true to be run again at once.
 */
export function Every({ minutes = 0, seconds = 0 }: { minutes?: number; seconds?: number }) {
  return <Method extends (work: Work) => Promise<unknown>>(
    target: object,
    name: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(EVERY, (minutes * 60 + seconds) * 1000)(target, name, descriptor);
  };
}
