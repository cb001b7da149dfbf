// Runs a TypeScript command, first installing the packages if they are missing or behind the lockfile.
// It is plain JavaScript because on a bare clone nothing else can run. Stdout belongs to the command.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);

/** @typedef {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>} Packages */

/** @param {string} path @returns {Packages} */
function packagesIn(path) {
  const file = new URL(path, ROOT);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** npm lists what it has installed as its last step, so an interrupted install counts as none. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    const found = installed[path];
    return found ? found.version === wanted.version : path === '' || wanted.optional;
  });
}

/** False after a change of Node version, or an install with scripts turned off. */
function sqliteLoads() {
  try {
    const Sqlite = createRequire(ROOT)('better-sqlite3');
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} command */
function npm(command) {
  const { status } = spawnSync(`npm ${command} --no-audit --no-fund --loglevel=error`, {
    cwd: fileURLToPath(ROOT),
    shell: true,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  if (status !== 0) fail(`"npm ${command}" failed, for the reason given above.`);
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Toile needs Node 20.19 or later, not ${process.version}.`);

if (!isInstalled()) {
  console.error('Installing packages. Where SQLite has to be compiled, this takes a few minutes…');
  // Unlike `ci`, `install` keeps what is already there, and so does not compile SQLite again.
  npm(existsSync(new URL('node_modules', ROOT)) ? 'install --no-save --include=dev' : 'ci --include=dev');
}
if (!sqliteLoads()) {
  console.error('Building SQLite for this version of Node…');
  npm('rebuild better-sqlite3 --ignore-scripts=false');
}

// npm passes SIGTERM only to the shell between us, which dies without passing it on and would leave a server running.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref();
}

// The command runs in this process, so it has our signals and stdin, and the arguments it would have had alone.
const command = new URL(process.argv[2] ?? fail('Usage: node scripts/run.mjs <file.ts> [arguments]'), ROOT);
process.argv.splice(1, 2, fileURLToPath(command));
(await import('tsx/esm/api')).register();
await import(command.href);
