import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first on PATH, `preferred` ones first. Undefined leaves Playwright to use its own download. */
export function chromiumPath(...preferred: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = [...preferred, 'chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM_PATH ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}
