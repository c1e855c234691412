import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, note } from '../terminal';
import { CONDA_PACKAGES } from './catalog';
import { run, which } from './run';

const FINISHED = '.finished';

/** Named after its packages, so that two versions of Coldspot can share the folder of programs. */
function environmentIn(home: string): string {
  const hash = createHash('sha256').update(CONDA_PACKAGES.join(' ')).digest('hex');
  return join(home, `conda-${hash.slice(0, 8)}`);
}

/** The folders of executables; none until the environment is complete. */
export function condaFolders(home: string): string[] {
  const prefix = environmentIn(home);
  // nginx in `bin` is a wrapper that adds its own configuration.
  return existsSync(join(prefix, FINISHED)) ? [join(prefix, 'sbin'), join(prefix, 'bin')] : [];
}

/** A shell that has run `conda init` knows these as functions, with the programs off PATH. */
export const findConda = (): string | undefined =>
  which('micromamba') ??
  which('mamba') ??
  which('conda') ??
  [process.env.MAMBA_EXE, process.env.CONDA_EXE].find((path) => path && existsSync(path));

/** A failure is only reported, because the other sources may still have everything. */
export async function installFromConda(conda: string, home: string): Promise<void> {
  const prefix = environmentIn(home);
  const options = ['-y', '-q', '-p', prefix, '-c', 'conda-forge', '--override-channels'];
  note(`Installing PostgreSQL, Valkey, MinIO, Mailpit, nginx and ffmpeg from conda-forge`);
  note(`  into ${prefix} (about 1 GB, once)…`);
  rmSync(prefix, { recursive: true, force: true });
  try {
    await run(conda, ['create', ...options, ...CONDA_PACKAGES]);
    writeFileSync(join(prefix, FINISHED), '');
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    note(`${messageOf(error)}\nLooking for the programs elsewhere.`);
  }
}
