import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { getMigrations } from 'better-auth/db/migration';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/lib/paths.ts';
import { printedAddress } from '../../scripts/lib/scratch-server.ts';
import { migrate } from '../../server/platform/database/migrate.ts';
import { openDatabase } from '../../server/platform/database/open-database.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { PASSWORD, scratchFolder, startTestServer } from '../support/test-server.ts';

async function runCli(args, environment = {}) {
  const dataDir = await scratchFolder();
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DATA_DIR: dataDir,
    APP_DIR: await scratchFolder(),
    ...environment,
  };
  const child = spawn(process.execPath, ['--import', 'tsx', 'server/cli.ts', ...args], { cwd: ROOT, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stderr,
  }));
  return { child, dataDir, ended };
}

async function emptyDatabase() {
  const folder = await scratchFolder();
  const database = openDatabase(folder);
  onTestFinished(() => database.destroy());
  return { folder, database };
}

describe('settings', () => {
  test('blank ones take their defaults, and stray spaces and capitals do no harm', () => {
    const settings = readSettings({
      HOST: '',
      PORT: ' 8080 ',
      LOG_LEVEL: 'WARN',
      PUBLIC_URL: 'https://Gowns.example/',
    });
    expect(settings).toMatchObject({
      HOST: '127.0.0.1',
      PORT: 8080,
      LOG_LEVEL: 'warn',
      PUBLIC_URL: 'https://gowns.example',
    });
  });

  test('every faulty one is named, with no stack trace', async () => {
    const { ended } = await runCli(['serve'], { PORT: '70000', PUBLIC_URL: 'gowns.example.com' });
    expect(await ended).toEqual({
      code: 1,
      stderr:
        'PORT is "70000", but must be a whole number from 0 to 65535.\n' +
        'PUBLIC_URL is "gowns.example.com", but must be an http or https address with no path, such as https://gowns.example.com.\n',
    });
  });

  test('a taken port, a DATA_DIR that is a file and damaged secrets each say what to do', async () => {
    const { url } = await startTestServer();
    const folder = await scratchFolder();
    await writeFile(join(folder, 'secrets.json'), '{');

    await expect(startTestServer({ PORT: new URL(url).port })).rejects.toThrow('already in use');
    await expect(startTestServer({ DATA_DIR: join(folder, 'secrets.json') })).rejects.toThrow(
      'Check DATA_DIR',
    );
    await expect(startTestServer({ DATA_DIR: folder })).rejects.toThrow('Restore it from a backup');
  });
});

describe('the database', () => {
  test('is in WAL mode and syncs every commit', async () => {
    const { database } = await emptyDatabase();
    expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([{ journal_mode: 'wal' }]);
    expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
  });

  test('runs every migration once, and then has all that better-auth needs', async () => {
    const { database } = await emptyDatabase();
    const files = await readdir(join(ROOT, 'server/platform/database/migrations'));
    expect(await migrate(database)).toEqual(files.map((file) => file.replace('.ts', '')));
    expect(await migrate(database)).toEqual([]);

    const lacking = await getMigrations({
      database: { db: database, type: 'sqlite' },
      logger: { disabled: true },
    });
    expect([lacking.toBeCreated, lacking.toBeAdded]).toEqual([[], []]);
  });

  test('is left as it was when a migration fails', async () => {
    const { database } = await emptyDatabase();
    await sql`create table picture (id text)`.execute(database);
    await expect(migrate(database)).rejects.toThrow('already exists');
    expect((await database.introspection.getTables()).map(({ name }) => name)).toEqual(['picture']);
  });

  test('is refused when it is newer than the code', async () => {
    const { folder, database } = await emptyDatabase();
    await migrate(database);
    await sql`insert into kysely_migration values ('9999-later', '2999-01-01')`.execute(database);
    await expect(startTestServer({ DATA_DIR: folder })).rejects.toThrow(
      'newer version of Toile (migration 9999-later)',
    );
  });
});

test('on SIGTERM the server finishes the request under way, closes the database and exits cleanly', async () => {
  const { child, dataDir, ended } = await runCli(['serve']);
  const url = await printedAddress(child.stdout);
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const signUp = request(`${url}/api/auth/sign-up/email?secret=in-the-query`, { method: 'POST', headers });
  await once(signUp, 'continue');

  child.kill('SIGTERM');
  await expect
    .poll(() => fetch(`${url}/api/health`).catch(() => 'refused'), { timeout: 10_000 })
    .toBe('refused');
  signUp.end(JSON.stringify({ name: 'Bride', email: 'bride@example.com', password: PASSWORD }));
  const [response] = await once(signUp, 'response');
  response.resume();

  const { code, stderr } = await ended;
  expect([response.statusCode, code]).toEqual([200, 0]);
  expect((await readdir(dataDir)).sort()).toEqual(['secrets.json', 'toile.sqlite']);

  const log = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(log).toContainEqual(expect.objectContaining({ path: '/api/auth/sign-up/email', status: 200 }));
  expect(stderr).not.toMatch(/in-the-query|bride@|tulle6/);
});
