// Runs `bundle.js` from V8's cache of its compiled code, if this same Node made the cache.
const { Buffer } = require('node:buffer');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { arch, platform, version } = require('node:process');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, 'bundle.js');
const CACHE = join(__dirname, 'bundle.cache');

/** Begins the cache. V8 checks its own version, which Node keeps across releases that patch V8. */
const MAKER = Buffer.from(`${version} ${platform} ${arch}\n`);

function readCache() {
  if (!existsSync(CACHE)) return undefined;
  const bytes = readFileSync(CACHE);
  return MAKER.equals(bytes.subarray(0, MAKER.length)) ? bytes.subarray(MAKER.length) : undefined;
}

const script = new Script(
  `(function (exports, require, __dirname) {${readFileSync(BUNDLE, 'latin1')}\n})`,
  { filename: BUNDLE, cachedData: readCache() },
);

script.runInThisContext()(exports, require, __dirname);

exports.saveCache = () => {
  // The cache holds only the functions that have run.
  for (const load of Object.values(exports.packages)) load();
  writeFileSync(CACHE, Buffer.concat([MAKER, script.createCachedData()]));
};
