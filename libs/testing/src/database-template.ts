import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { offlineEnvironment } from './clean-environment';

const run = promisify(execFile);

async function migrateInto(folder: string): Promise<void> {
  const env = offlineEnvironment(folder);
  await run(process.execPath, ['infra/bin/coldspot.mjs', 'migrate'], { env });
  // Tests kill processes but never the machine, so what is written need not reach the disk.
  await appendFile(join(folder, 'postgres/data/postgresql.auto.conf'), 'fsync = off\n');
}

/**
 * Migrates one empty database, gazetteer and all, which each later `OwnStack` begins with a copy of.
 * Returns how to delete it. `npm test` names a folder of its own, so that its runners share one.
 */
export async function makeDatabaseTemplate(): Promise<() => Promise<void>> {
  const shared = process.env.TEST_TEMPLATE_DIR;
  if (shared) {
    if (!existsSync(shared)) await migrateInto(shared);
    return () => Promise.resolve();
  }
  const folder = await mkdtemp(join(tmpdir(), 'coldspot-template-'));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    await migrateInto(folder);
  } catch (error) {
    await remove();
    throw error;
  }
  process.env.TEST_TEMPLATE_DIR = folder;
  return remove;
}

/** Without a template, the stack creates its database as any first start does. */
export async function copyDatabaseTemplate(dataDir: string): Promise<void> {
  const template = process.env.TEST_TEMPLATE_DIR;
  if (!template || !existsSync(template)) return;
  await mkdir(dataDir, { mode: 0o700 });
  // Unlike Node's own copy, this keeps the files' owner, who under root is another user.
  await run('cp', ['-pR', join(template, 'postgres'), join(template, 'secrets.json'), dataDir]);
}
