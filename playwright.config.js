import { defineConfig } from '@playwright/test';
import { chromiumArguments, findChromium } from './scripts/lib/programs.js';

// MELONTREE_URL points the tests at a running server, such as `npx vite`. Without it the built command
// serves the site, and Playwright sets the variable from the address that it prints.
const baseURL = process.env.MELONTREE_URL;

export default defineConfig({
  testDir: 'tests/page',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Time limits only catch hangs: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: chromiumArguments },
  },
  webServer: baseURL
    ? undefined
    : {
        command: 'node dist/node/cli.js serve --port 0',
        wait: { stdout: /(?<MELONTREE_URL>http:\/\/127\.0\.0\.1:\d+\/)/ },
      },
});
