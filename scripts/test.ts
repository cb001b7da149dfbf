import { spawnSync } from 'node:child_process';
import { buildIfStale } from './lib/build-app.ts';
import { ROOT } from './lib/paths.ts';

/** In order, quickest first. `npm test -- lint types` runs only those named. */
const STEPS: Record<string, () => void | Promise<void>> = {
  lint: () => run('biome check --error-on-warnings'),
  async types(): Promise<void> {
    // The build writes the route tree, which the page's types depend on.
    await buildIfStale();
    run('tsc --build');
  },
  boundaries: () => run('depcruise src server sw'),
  unit: () => run('vitest run'),
  browser: () => run('playwright test'),
};

function run(command: string): void {
  const { status } = spawnSync(`npx --no -- ${command}`, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) throw new Error(`Failed: ${command}`);
}

async function runSteps(chosen: string[]): Promise<void> {
  const unknown = chosen.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown) throw new Error(`"${unknown}" is not a step. The steps are ${Object.keys(STEPS).join(', ')}.`);
  for (const [name, step] of Object.entries(STEPS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n── ${name}`);
    await step();
  }
}

await runSteps(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
