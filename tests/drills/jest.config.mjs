// eslint-disable-next-line @nx/enforce-module-boundaries -- The root's configuration belongs to no project.
import root, { common } from '../../jest.config.mjs';

/** Each file starts a stack of its own, so the shared one is left out. */
export default {
  ...common,
  rootDir: '../..',
  testMatch: ['**/*.drill.ts'],
  testTimeout: root.testTimeout,
  maxWorkers: 1,
  verbose: true,
};
