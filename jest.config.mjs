import swcOptions from './libs/testing/swc-options.cjs';

export default {
  modulePathIgnorePatterns: ['<rootDir>/(dist|\\.nx|\\.data)/'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  globalSetup: './libs/testing/src/jest/start-shared-stack.ts',
  globalTeardown: './libs/testing/src/jest/stop-shared-stack.ts',
  // Only a guard against a hang: several tests start a whole stack of their own.
  testTimeout: 180_000,
  maxWorkers: 2,
};
