// eslint-disable-next-line @nx/enforce-module-boundaries -- The root's configuration belongs to no project.
import { common } from '../../jest.config.mjs';

// Jest only compiles the benchmarks and runs them in turn. Each starts its own stack, and prints a table.
export default {
  rootDir: '../..',
  modulePathIgnorePatterns: common.modulePathIgnorePatterns,
  transform: common.transform,
  testMatch: ['<rootDir>/tests/bench/*.bench.ts'],
  testTimeout: 900_000,
  maxWorkers: 1,
};
