// eslint-disable-next-line @nx/enforce-module-boundaries -- The root's configuration belongs to no project.
import base from '../../jest.config.mjs';

/** Each file starts a stack of its own, so the shared one is left out. */
export default {
  ...base,
  rootDir: '../..',
  testMatch: ['**/*.drill.ts'],
  globalSetup: undefined,
  globalTeardown: undefined,
  maxWorkers: 1,
  verbose: true,
};
