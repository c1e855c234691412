import type { SignedInClient } from '@coldspot/testing';
import { type Browser, chromium } from '@playwright/test';
import { chromiumPath } from '../../journeys/support/chromium';
import { untilQuiet } from './quiet';

/** A browser with an empty profile, for one measurement. */
export async function withBrowser<Result>(
  work: (browser: Browser) => Promise<Result>,
  args: string[] = [],
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  try {
    await untilQuiet();
    return await work(browser);
  } finally {
    await browser.close();
  }
}

export function browserCookies({
  cookie,
  url,
}: SignedInClient): { name: string; value: string; url: string }[] {
  return cookie
    .split('; ')
    .map((each) => each.split('='))
    .map(([name, value]) => ({ name, value, url }));
}
