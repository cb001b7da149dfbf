import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/lib/chromium.ts';

export default defineConfig({
  testDir: 'tests',
  testMatch: ['e2e/**/*.spec.ts', 'engine/**/*.spec.ts'],
  globalSetup: './tests/support/serve-app.ts',
  // Without a GPU, WebGL runs in software on every core: one browser at a time, and time to draw.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: { baseURL: process.env.TOILE_URL, launchOptions: chromiumOptions(), screenshot: 'only-on-failure' },
});
