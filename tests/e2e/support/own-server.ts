import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { ROOT } from '../../../scripts/lib/paths.ts';
import { startScratchServer } from '../../../scripts/lib/scratch-server.ts';
import { test as base } from './studio.ts';

/** A server that a test may stop, or deploy to at the same address. */
async function startOwnServer(folder: string) {
  const DATA_DIR = join(folder, 'data');
  let running = await startScratchServer({ DATA_DIR });
  const { url } = running;
  return {
    url,
    dataDir: DATA_DIR,
    printed: () => running.printed(),
    stop: () => running.stop(),
    /** Builds the app again, unminified so that its files get new names, and serves that build alone. */
    async deployAnotherBuild() {
      const APP_DIR = join(folder, 'app');
      const build = ['node_modules/vite/bin/vite.js', 'build', '--minify', 'false', '--logLevel', 'error'];
      const options = { cwd: ROOT, env: { ...process.env, APP_DIR, NODE_ENV: 'production' } };
      // Vite runs one build of a project at a time.
      await expect(() => promisify(execFile)(process.execPath, build, options)).toPass({ timeout: 180_000 });
      await running.stop();
      running = await startScratchServer({ DATA_DIR, APP_DIR, PORT: new URL(url).port });
    },
  };
}

export const testOnOwnServer = base.extend<{ server: Awaited<ReturnType<typeof startOwnServer>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'toile-offline-'));
    const server = await startOwnServer(folder);
    await use(server);
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  },
  baseURL: ({ server }, use) => use(server.url),
});
