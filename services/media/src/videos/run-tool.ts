import { spawn } from 'node:child_process';
import { generalErrors } from '@coldspot/contracts';
import { log } from '@coldspot/platform';
import type { ScratchFile } from '../store/scratch-file';

/** After standard input, output and error. */
export const FIRST_FILE_DESCRIPTOR = 3;
const MOST_OUTPUT_BYTES = 32 * 2 ** 20;
const KEPT_ERROR_CHARACTERS = 2000;

export interface ToolRun {
  args: string[];
  files: ScratchFile[];
  seconds: number;
  signal?: AbortSignal;
}

export interface ToolResult {
  succeeded: boolean;
  /** Killed, for running out of time or by anyone else. */
  wasStopped: boolean;
  output: Buffer;
  /** The end of what it complained of. */
  errors: string;
}

/** Runs a program that reads untrusted bytes: with no shell, none of our settings, and a time limit. */
export function runTool(
  command: string,
  { args, files, seconds, signal }: ToolRun,
): Promise<ToolResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      stdio: ['ignore', 'pipe', 'pipe', ...files.map(({ handle }) => handle.fd)],
      env: { PATH: process.env.PATH },
      killSignal: 'SIGKILL',
      signal,
    });
    // Not spawn's own timeout, which stays pending when the program cannot be started.
    const timer = setTimeout(() => child.kill('SIGKILL'), seconds * 1000);
    child.on('close', () => clearTimeout(timer));
    const output: Buffer[] = [];
    let size = 0;
    let errors = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_OUTPUT_BYTES) child.kill('SIGKILL');
      else output.push(chunk);
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      errors = (errors + chunk.toString()).slice(-KEPT_ERROR_CHARACTERS);
    });
    child.on('error', (err) => {
      if (!signal?.aborted) log.error({ err }, `Could not run ${command}`);
      reject(generalErrors.unavailable());
    });
    child.on('close', (code) =>
      resolve({
        succeeded: code === 0,
        wasStopped: code === null,
        output: Buffer.concat(output),
        errors,
      }),
    );
  });
}
