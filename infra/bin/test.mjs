// Runs every test, from a fresh clone too: Jest's, and the browser journeys.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { ROOT } from './checkout.mjs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

const scratch = mkdtempSync(join(tmpdir(), 'coldspot-run-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Away from the checkout's `.env`, which may name servers that the tests do not use.
const setup = spawnSync(
  process.execPath,
  [join(ROOT, 'infra/bin/coldspot.mjs'), 'setup', '--browser'],
  { cwd: scratch, stdio: ['inherit', 'pipe', 'inherit'], encoding: 'utf8' },
);
if (setup.status !== 0) process.exit(1);

/**
 * A runner that fails without naming a test, as when it cannot start, counts as one failure.
 * @template Report
 * @param {string} runner
 * @param {string[]} args
 * @param {string} report The file that it writes its results to.
 * @param {(report: Report) => Tally} count
 * @returns {Promise<Tally>}
 */
async function runTests(runner, args, report, count) {
  const child = spawn(join(ROOT, 'node_modules/.bin', runner), args, {
    cwd: ROOT,
    stdio: ['ignore', process.stdout, process.stdout],
    env: {
      ...process.env,
      CHROMIUM_PATH: setup.stdout.trim(),
      PLAYWRIGHT_JSON_OUTPUT_NAME: report,
      TEST_TEMPLATE_DIR: join(scratch, 'template'),
    },
  });
  const [status] = await once(child, 'close');
  if (!existsSync(report)) return { passed: 0, failed: 1, skipped: 0 };
  const tally = count(JSON.parse(readFileSync(report, 'utf8')));
  return { ...tally, failed: status === 0 ? tally.failed : Math.max(tally.failed, 1) };
}

/**
 * @param {string} project
 * @param {string[]} args
 */
function runJest(project, args = []) {
  const report = join(scratch, `${project}.json`);
  return runTests(
    'jest',
    ['--selectProjects', project, '--json', `--outputFile=${report}`, ...args],
    report,
    /** @param {Record<`num${'PassedTests' | 'FailedTests' | 'PendingTests' | 'RuntimeErrorTestSuites'}`, number>} counts */
    (counts) => ({
      passed: counts.numPassedTests,
      failed: counts.numFailedTests + counts.numRuntimeErrorTestSuites,
      skipped: counts.numPendingTests,
    }),
  );
}

function runJourneys() {
  return runTests(
    'playwright',
    ['test', '-c', 'tests/playwright.config.ts', '--reporter=list,json'],
    join(scratch, 'journeys.json'),
    /** @param {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} report */
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  );
}

// Ctrl-C reaches the runners too, and they must be heard out while they stop their stacks.
let isInterrupted = false;
process.on('SIGINT', () => (isInterrupted = true));

const tallies = [await runJest('product')];
if (isInterrupted) process.exit(130);
// Two browsers leave part of two cores idle, which one of Jest's workers takes up.
const lastRuns = [runJourneys(), runJest('operations', ['--runInBand'])];
tallies.push(...(await Promise.all(lastRuns)));

const [passed, failed, skipped] = /** @type {const} */ (['passed', 'failed', 'skipped']).map(
  (kind) => tallies.reduce((sum, tally) => sum + tally[kind], 0),
);
const andSkipped = skipped ? `, ${skipped} skipped` : '';
process.stdout.write(`\n${passed} passed, ${failed} failed${andSkipped}\n`);
process.exitCode = failed === 0 ? 0 : 1;
