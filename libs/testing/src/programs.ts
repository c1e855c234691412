import { execFileSync } from 'node:child_process';
import { isRecord } from '@coldspot/contracts';
import { cleanEnvironment } from './clean-environment';

let paths: unknown;

function find(name: string): unknown {
  paths ??= JSON.parse(
    execFileSync(process.execPath, ['dist/cli/main.js', 'setup', '--checkers'], {
      env: cleanEnvironment(),
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
    }),
  );
  return isRecord(paths) ? paths[name] : undefined;
}

/** A server or checker, such as `postgres` or `promtool`. It is installed on first use. */
export function programPath(name: string): string {
  const path = find(name);
  if (typeof path !== 'string') throw new Error(`${name} is missing: put micromamba on PATH`);
  return path;
}

/** Most checkers come only from conda-forge, so a machine without it skips the tests that need them. */
export const hasPrograms = (...names: string[]): boolean =>
  names.every((name) => typeof find(name) === 'string');
