// Runs every test, from a fresh clone too: Jest, and then the browser journeys.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { ROOT } from './checkout.mjs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

const reports = mkdtempSync(join(tmpdir(), 'coldspot-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true, force: true }));

// Away from the checkout's `.env`, which may name servers that the tests do not use.
const setup = spawnSync(
  process.execPath,
  [join(ROOT, 'infra/bin/coldspot.mjs'), 'setup', '--browser'],
  { cwd: reports, stdio: ['inherit', 'pipe', 'inherit'], encoding: 'utf8' },
);
if (setup.status !== 0) process.exit(1);

/**
 * A runner that fails without naming a test, as when it cannot start, counts as one failure.
 * @template Report
 * @param {string} runner
 * @param {string[]} args
 * @param {(report: Report) => Tally} count
 * @returns {Promise<Tally>}
 */
async function runTests(runner, args, count) {
  const report = join(reports, `${runner}.json`);
  const child = spawn(join(ROOT, 'node_modules/.bin', runner), args, {
    cwd: ROOT,
    stdio: ['ignore', process.stdout, process.stdout],
    env: {
      ...process.env,
      CHROMIUM_PATH: setup.stdout.trim(),
      PLAYWRIGHT_JSON_OUTPUT_NAME: report,
    },
  });
  const [status] = await once(child, 'close');
  if (!existsSync(report)) return { passed: 0, failed: 1, skipped: 0 };
  const tally = count(JSON.parse(readFileSync(report, 'utf8')));
  return { ...tally, failed: status === 0 ? tally.failed : Math.max(tally.failed, 1) };
}

// Ctrl-C reaches the runner too, and it must be heard out while it stops its stacks.
let isInterrupted = false;
process.on('SIGINT', () => (isInterrupted = true));

// In turn: each fills two cores, and side by side their stacks would idle for twice as long.
const jest = await runTests(
  'jest',
  ['--json', `--outputFile=${join(reports, 'jest.json')}`],
  /** @param {Record<`num${'PassedTests' | 'FailedTests' | 'PendingTests' | 'RuntimeErrorTestSuites'}`, number>} report */
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report.numPendingTests,
  }),
);
if (isInterrupted) process.exit(130);
const journeys = await runTests(
  'playwright',
  ['test', '-c', 'tests/playwright.config.ts', '--reporter=list,json'],
  /** @param {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} report */
  ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }),
);

const failed = jest.failed + journeys.failed;
const skipped = jest.skipped + journeys.skipped;
const andSkipped = skipped > 0 ? `, ${skipped} skipped` : '';
process.stdout.write(`\n${jest.passed + journeys.passed} passed, ${failed} failed${andSkipped}\n`);
process.exitCode = failed === 0 ? 0 : 1;
