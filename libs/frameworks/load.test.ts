import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'coldspot-frameworks-'));
afterAll(() => rmSync(folder, { recursive: true }));

const print = (expression: string): string =>
  execFileSync(process.execPath, ['-p', expression], { cwd: folder, encoding: 'utf8' }).trim();

it('uses a code cache only if the same Node made it', () => {
  copyFileSync(join(__dirname, 'load.cjs'), join(folder, 'load.cjs'));
  writeFileSync(join(folder, 'bundle.js'), "exports.packages = {}; exports.from = 'cached';");
  print("require('./load.cjs').saveCache()");
  // V8 compares only the length of a source, so the answer shows which of the two ran.
  writeFileSync(join(folder, 'bundle.js'), "exports.packages = {}; exports.from = 'source';");
  expect(print("require('./load.cjs').from")).toBe('cached');

  const cache = join(folder, 'bundle.cache');
  const foreign = readFileSync(cache, 'latin1').replace(process.version, 'v20.0.0');
  writeFileSync(cache, foreign, 'latin1');
  expect(print("require('./load.cjs').from")).toBe('source');
});
