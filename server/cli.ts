import { startServer } from './main.ts';
import { migrate } from './platform/database/migrate.ts';
import { openDatabase } from './platform/database/open-database.ts';
import { readSettings, type Settings } from './platform/settings.ts';
import { StartupError } from './platform/startup-error.ts';

const USAGE = `Usage: tsx server/cli.ts <command>

  serve     Migrate the database, then serve the API and the built app
  migrate   Migrate the database and exit

Settings come from the environment: see docs/server.md.`;

const COMMANDS = new Map([
  ['serve', serve],
  ['migrate', migrateOnly],
]);

async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings);
  // Ctrl-C reaches us twice, from the terminal and through npm, so later signals must do nothing.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const address = settings.PUBLIC_URL ? `${server.url} for ${settings.PUBLIC_URL}` : server.url;
  console.log(`Toile is running at ${address}`);
  await signalled;
  await server.stop();
}

async function migrateOnly({ DATA_DIR }: Settings): Promise<void> {
  const database = openDatabase(DATA_DIR);
  const applied = await migrate(database).finally(() => database.destroy());
  console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
}

async function run(words: string[]): Promise<void> {
  const [name = '--help', ...extra] = words;
  if (words.includes('-h') || name === '--help' || extra.includes('--help')) return console.log(USAGE);
  const command = COMMANDS.get(name);
  if (!command || extra.length > 0)
    throw new StartupError(`"${words.join(' ')}" is not a command.\n\n${USAGE}`);
  await command(readSettings(process.env));
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
});
