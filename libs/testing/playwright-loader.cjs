// Playwright's own compiler does not know the legacy decorators that contracts use. Its config
// imports this file first, and sets `build.external` to the same folder, so that swc takes `libs/`.
const { dirname, sep } = require('node:path');
const { transformSync } = require('@swc/core');
const { addHook } = require('pirates');
const options = require('./swc-options.cjs');

const LIBS = dirname(__dirname) + sep;

addHook((code, filename) => transformSync(code, { ...options, filename }).code, {
  exts: ['.ts'],
  matcher: (filename) => filename.startsWith(LIBS),
});
