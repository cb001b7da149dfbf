import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/lib/chromium.ts';

export default defineConfig({
  testDir: 'tests',
  // Files that need a browser of their own start first, or they would run alone at the end.
  projects: [
    { name: 'engine', testMatch: 'engine/**/*.spec.ts' },
    { name: 'camera', testMatch: 'e2e/fit.spec.ts' },
    { name: 'e2e', testMatch: 'e2e/**/*.spec.ts', testIgnore: 'e2e/fit.spec.ts' },
  ],
  globalSetup: './tests/support/serve-app.ts',
  // One browser works while the other waits. Without a GPU, WebGL runs on every core, so more would gain little.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: { baseURL: process.env.TOILE_URL, launchOptions: chromiumOptions(), screenshot: 'only-on-failure' },
});
