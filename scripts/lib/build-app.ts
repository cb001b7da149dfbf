import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { appDir, ROOT } from './paths.ts';
import { precompress } from './precompress.ts';

const SOURCES = ['index.html', 'package-lock.json', 'vite.config.ts', 'public', 'scripts/vite', 'src', 'sw'];
const NOT_BUILT = /\.(test|gen)\.tsx?$/;
const RECORD = '.build.json';

interface BuildRecord {
  sources: string;
  /** What this build emitted, as against what it kept from the one before. */
  assets: string[];
}

/** Builds beside the app's folder and swaps it in, so a failed build leaves the last good one. Prints to stderr. */
export async function buildIfStale(): Promise<void> {
  const target = appDir();
  const [sources, previous] = await Promise.all([hashSources(), readRecord(target)]);
  if (previous?.sources === sources) return;
  await refuseForeignFolder(target);

  console.error('Building the app…');
  const staging = `${target}.${process.pid}.building`;
  try {
    await runVite(staging);
    const record: BuildRecord = { sources, assets: await readdir(join(staging, 'assets')) };
    if (previous) await keepAssets(previous, target, staging);
    await precompress(await filesUnder(staging));
    await writeFile(join(staging, RECORD), JSON.stringify(record));
    await rm(target, { recursive: true, force: true });
    await rename(staging, target);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function refuseForeignFolder(folder: string): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  if (names.length === 0 || names.includes(RECORD) || names.includes('manifest.webmanifest')) return;
  throw new Error(
    `APP_DIR is ${folder}, which holds other files. A build replaces it: name an empty folder.`,
  );
}

async function runVite(outDir: string): Promise<void> {
  const vite = spawn(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
    cwd: ROOT,
    env: { ...process.env, APP_DIR: outDir, NODE_ENV: 'production' },
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  const [code] = await once(vite, 'exit');
  if (code !== 0) throw new Error('The app failed to build.');
}

/** A tab opened before this build still asks for the last one's lazy files. Unchanged ones stay compressed. */
async function keepAssets(previous: BuildRecord, from: string, to: string): Promise<void> {
  const names = previous.assets.flatMap((name) => [name, `${name}.br`, `${name}.gz`]);
  for (const name of names) {
    const source = join(from, 'assets', name);
    if (existsSync(source)) await cp(source, join(to, 'assets', name), { force: false, recursive: true });
  }
}

async function readRecord(folder: string): Promise<BuildRecord | undefined> {
  try {
    return JSON.parse(await readFile(join(folder, RECORD), 'utf8'));
  } catch {
    return undefined;
  }
}

async function hashSources(): Promise<string> {
  const hash = createHash('sha256');
  const files = await Promise.all(SOURCES.map((source) => filesUnder(join(ROOT, source))));
  for (const file of files.flat().sort()) {
    if (!NOT_BUILT.test(file)) hash.update(relative(ROOT, file)).update(await readFile(file));
  }
  return hash.digest('hex');
}

async function filesUnder(path: string): Promise<string[]> {
  if (!existsSync(path)) return [];
  if ((await stat(path)).isFile()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}
