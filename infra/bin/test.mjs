// Runs every test, from a fresh clone too: Jest, then the browser journeys.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { ROOT } from './checkout.mjs';

/** @typedef {{ passed: number, failed: number }} Tally */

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
 * @returns {Tally}
 */
function runTests(runner, args, count) {
  const report = join(reports, `${runner}.json`);
  const { status } = spawnSync(join(ROOT, 'node_modules/.bin', runner), args, {
    cwd: ROOT,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: {
      ...process.env,
      CHROMIUM_PATH: setup.stdout.trim(),
      PLAYWRIGHT_JSON_OUTPUT_NAME: report,
    },
  });
  if (!existsSync(report)) return { passed: 0, failed: 1 };
  const { passed, failed } = count(JSON.parse(readFileSync(report, 'utf8')));
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

const jest = runTests(
  'jest',
  ['--json', `--outputFile=${join(reports, 'jest.json')}`],
  /** @param {Record<`num${'PassedTests' | 'FailedTests' | 'RuntimeErrorTestSuites'}`, number>} report */
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
  }),
);

const journeys = runTests(
  'playwright',
  ['test', '-c', 'tests/playwright.config.ts', '--reporter=list,json'],
  /** @param {{ stats: Record<'expected' | 'unexpected' | 'flaky', number> }} report */
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);

const failed = jest.failed + journeys.failed;
process.stdout.write(`\n${jest.passed + journeys.passed} passed, ${failed} failed\n`);
process.exitCode = failed === 0 ? 0 : 1;
