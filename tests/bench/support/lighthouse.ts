import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { freePort, type SignedInClient } from '@coldspot/testing';
import type { Result } from 'lighthouse';
import { browserCookies, withBrowser } from './browser';

/** One first visit under Lighthouse's default settings: a phone, on slow 4G, with a quarter of the CPU. */
export async function lighthouse(url: string, person: SignedInClient | null): Promise<Result> {
  const port = await freePort();
  return withBrowser(
    async (browser) => {
      // Lighthouse opens its tab in the browser's own profile, and not in a context of Playwright's.
      const session = await browser.newBrowserCDPSession();
      if (person) await session.send('Storage.setCookies', { cookies: browserCookies(person) });
      // A command, because Jest cannot load an ES module.
      const { stdout } = await promisify(execFile)(
        process.execPath,
        [
          require.resolve('lighthouse/cli/index.js'),
          url,
          `--port=${port}`,
          '--only-categories=performance',
          '--output=json',
          '--quiet',
          '--disable-full-page-screenshot',
          '--no-enable-error-reporting',
        ],
        { maxBuffer: 100_000_000 },
      );
      return JSON.parse(stdout) as Result;
    },
    [`--remote-debugging-port=${port}`],
  );
}
