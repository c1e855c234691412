import { readFileSync } from 'node:fs';
import { URL } from 'node:url';
import swcOptions from './libs/testing/swc-options.cjs';

const frameworks = JSON.parse(
  readFileSync(new URL('libs/frameworks/packages.json', import.meta.url)),
);

/** How a test file is compiled and run. */
export const common = {
  modulePathIgnorePatterns: ['<rootDir>/(dist|\\.nx|\\.data)/'],
  // Jest loads every module anew for each test file, and one bundle is far quicker than its parts.
  moduleNameMapper: {
    [`^(${frameworks.join('|')})$`]: '<rootDir>/dist/frameworks/$1.js',
    '^\\.\\.?/load\\.cjs$': '<rootDir>/libs/testing/load-frameworks.cjs',
  },
  testEnvironment: '<rootDir>/libs/testing/jest-environment.cjs',
  // A global is slow to reach from inside Jest's sandbox, so the commonest are handed to each module.
  sandboxInjectedGlobals: [
    'Array',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Reflect',
    'RegExp',
    'Set',
    'String',
    'Symbol',
  ],
  transform: {
    // These two load each of their modules on first use, so a test pays only for what it needs.
    'libs/(platform|testing)/src/index\\.ts$': [
      '@swc/jest',
      { ...swcOptions, module: { ...swcOptions.module, lazy: { patterns: ['.'] } } },
    ],
    '\\.ts$': ['@swc/jest', swcOptions],
  },
};

/** These need no shared stack, and together they take about as long as the journeys. */
const OPERATIONS = [
  '**/tests/deploy/*.test.ts',
  '**/tests/system/upgrade.test.ts',
  '**/supervisor/supervisor.test.ts',
];

export default {
  projects: [
    {
      ...common,
      displayName: 'product',
      testMatch: ['**/*.test.ts', ...OPERATIONS.map((pattern) => `!${pattern}`)],
      globalSetup: './libs/testing/src/jest/start-shared-stack.ts',
      globalTeardown: './libs/testing/src/jest/stop-shared-stack.ts',
    },
    { ...common, displayName: 'operations', testMatch: OPERATIONS },
  ],
  // Only a guard against a hang: several tests start a whole stack of their own.
  testTimeout: 300_000,
  // More than the cores, because many tests wait for a timeout or a timed job.
  maxWorkers: 4,
  testSequencer: './libs/testing/longest-first.cjs',
};
