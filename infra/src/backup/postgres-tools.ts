import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { locate } from '../programs/locate';
import { findAll, run, which } from '../programs/run';
import type { Settings } from '../settings';
import { inheritedEnvironment } from '../supervisor/supervised-process';
import { Problem } from '../terminal';

/** The one beside the private server, whose version it shares, or else any on PATH. */
export async function findTool(
  name: 'pg_dump' | 'pg_restore',
  settings: Settings,
): Promise<string> {
  const { postgres } = await locate(['postgres'], settings.PROGRAMS_DIR);
  const beside = postgres && findAll([name], [dirname(postgres)])[0];
  const tool = settings.DATABASE_URL ? (which(name) ?? beside) : (beside ?? which(name));
  if (!tool) throw new Problem(`This needs ${name}, of the database's version or later, on PATH.`);
  return tool;
}

/** Any user of the machine can read a command's arguments, so the password goes another way. */
function connectionTo(databaseUrl: string): { argument: string; env: NodeJS.ProcessEnv } {
  const url = new URL(databaseUrl);
  const PGPASSWORD = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');
  return { argument: `--dbname=${url.href}`, env: { ...inheritedEnvironment(), PGPASSWORD } };
}

export async function dump(
  pgDump: string,
  databaseUrl: string,
  { snapshot, schemas, file }: { snapshot: string; schemas: string[]; file: string },
): Promise<void> {
  const { argument, env } = connectionTo(databaseUrl);
  const options = ['--format=custom', '--no-password', `--snapshot=${snapshot}`, `--file=${file}`];
  await run(pgDump, [argument, ...options, ...schemas.map((name) => `--schema=${name}`)], { env });
}

/** Loads all of a dump, or none of it. */
export async function load(
  pgRestore: string,
  databaseUrl: string,
  bytes: AsyncIterable<Buffer>,
): Promise<void> {
  const { argument, env } = connectionTo(databaseUrl);
  const child = spawn(pgRestore, [argument, '--single-transaction', '--no-password'], {
    env,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const [code, complaint] = await Promise.all([
    new Promise((resolve, reject) => child.on('close', resolve).on('error', reject)),
    text(child.stderr),
    // When it stops reading, its own message says why.
    pipeline(bytes, child.stdin).catch(() => undefined),
  ]);
  if (code !== 0) throw new Problem(`The database could not be restored:\n${complaint.trim()}`);
}
