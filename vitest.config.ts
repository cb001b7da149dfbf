import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,server,sw,scripts}/**/*.test.ts', 'tests/integration/**/*.test.ts'],
    // By default one core is left free, which on two would put every other file behind the convergence test.
    maxWorkers: '100%',
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
