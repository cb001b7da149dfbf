import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './scripts/lib/slowest-first.ts';

const GEOMETRY = 'src/engine/{garment,inspiration}/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['{src,server,sw,scripts}/**/*.test.ts', 'tests/integration/**/*.test.ts'],
          exclude: [GEOMETRY],
          setupFiles: ['tests/support/fresh-start.ts'],
        },
      },
      {
        extends: true,
        // Vitest reaches each import through a getter, which makes tight loops twice as slow, so Node loads these.
        test: {
          name: 'geometry',
          include: [GEOMETRY],
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/\/src\/engine\/(?!.*\.test\.ts$)/] } },
        },
      },
    ],
    // Loading the server's libraries takes longer than most files' tests, so a process loads them once.
    isolate: false,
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
