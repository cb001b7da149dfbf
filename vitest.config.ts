import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './scripts/lib/slowest-first.ts';

export default defineConfig({
  test: {
    include: ['{src,server,sw,scripts}/**/*.test.ts', 'tests/integration/**/*.test.ts'],
    // By default one core is left free, which on two would put every other file behind the convergence test.
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    // The sync tests make garbage fast, and a larger nursery collects it far less often.
    execArgv: ['--max-semi-space-size=64'],
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
