import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,server,sw,scripts}/**/*.test.ts', 'tests/integration/**/*.test.ts'],
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
