import { ensureBrowser } from '../programs/browser';
import { ensurePrograms } from '../programs/install';
import type { Settings } from '../settings';
import { note, print } from '../terminal';

export async function setup(
  settings: Settings,
  { yes, browser }: { yes: boolean; browser: boolean },
): Promise<void> {
  const programs = await ensurePrograms(settings, yes);
  for (const [id, path = 'not found; Coldspot runs without it'] of Object.entries<
    string | undefined
  >(programs)) {
    note(`${id.padEnd(10)}${path}`);
  }
  if (browser) print(await ensureBrowser(yes));
}
