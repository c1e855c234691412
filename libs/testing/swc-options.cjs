const { join } = require('node:path');

const ROOT = join(__dirname, '../..');
const { compilerOptions } = require(join(ROOT, 'tsconfig.base.json'));

/** How Jest and Playwright compile the project's TypeScript. */
module.exports = {
  module: { type: 'commonjs' },
  sourceMaps: 'inline',
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    baseUrl: ROOT,
    paths: compilerOptions.paths,
  },
};
