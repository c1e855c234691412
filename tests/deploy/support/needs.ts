import { hasPrograms } from '@coldspot/testing';

/** `describe`, for tests that need these checkers. Without them the tests are reported as skipped. */
export const describeWith = (...programs: string[]): typeof describe =>
  process.platform === 'linux' && hasPrograms(...programs) ? describe : describe.skip;
