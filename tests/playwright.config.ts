// eslint-disable-next-line @nx/enforce-module-boundaries -- It is what makes the libraries loadable by name.
import '../libs/testing/playwright-loader.cjs';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function chromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM_PATH ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export default defineConfig({
  testDir: 'journeys',
  outputDir: '../test-results/journeys',
  globalSetup: './journeys/support/start-stack.ts',
  build: { external: ['**/libs/**'] },
  workers: process.env.TEST_DATA_DIR ? 1 : 2,
  retries: 0,
  forbidOnly: true,
  // Only guards against a hang.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    locale: 'en-CA',
    reducedMotion: 'reduce',
    // A worker would answer requests that journeys intercept. The offline journeys allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromium() },
  },
});
