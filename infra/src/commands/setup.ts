import { ensureBrowser } from '../programs/browser';
import { ensureCheckers } from '../programs/checkers';
import { ensurePrograms } from '../programs/install';
import type { Settings } from '../settings';
import { note, print } from '../terminal';

export interface SetupOptions {
  yes: boolean;
  browser: boolean;
  checkers: boolean;
}

export async function setup(
  settings: Settings,
  { yes, browser, checkers }: SetupOptions,
): Promise<void> {
  const programs = await ensurePrograms(settings, yes);
  for (const [id, path = 'not found; Coldspot runs without it'] of Object.entries<
    string | undefined
  >(programs)) {
    note(`${id.padEnd(10)}${path}`);
  }
  if (checkers) print(JSON.stringify({ ...programs, ...(await ensureCheckers(settings)) }));
  if (browser) print(await ensureBrowser(yes));
}
