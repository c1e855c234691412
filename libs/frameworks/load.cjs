// Runs `bundle.js` from V8's cache of its compiled code. Another version of V8 ignores the cache.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, 'bundle.js');
const CACHE = join(__dirname, 'bundle.cache');

const script = new Script(
  `(function (exports, require, __dirname) {${readFileSync(BUNDLE, 'latin1')}\n})`,
  {
    filename: BUNDLE,
    cachedData: existsSync(CACHE) ? readFileSync(CACHE) : undefined,
  },
);

script.runInThisContext()(exports, require, __dirname);

/** The cache holds the functions that have run so far. */
exports.saveCache = () => writeFileSync(CACHE, script.createCachedData());
