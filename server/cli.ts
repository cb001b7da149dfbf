import { PLAN_IDS, PLANS } from '../src/domain/plans.ts';
import { eraseAccount } from './modules/erasure/erase-account.ts';
import { forgetSender } from './modules/forms/forget.ts';
import { listInquiries } from './modules/forms/inquiries.ts';
import { listWaitlist } from './modules/forms/waitlist.ts';
import { grantPlan } from './modules/plans/subscriptions.ts';
import { listOpenTickets } from './modules/support/tickets.ts';
import { migrate } from './platform/database/migrate.ts';
import { openDatabase } from './platform/database/open-database.ts';
import type { Database } from './platform/database/tables.ts';
import { filesRoot } from './platform/files/files-root.ts';
import { readSettings, type Settings } from './platform/settings.ts';
import { StartupError } from './platform/startup-error.ts';

const USAGE = `Usage: tsx server/cli.ts <command>

  serve                 Migrate the database, then serve the API and the built app
  migrate               Migrate the database and exit
  plan <email> <plan>   Put an account on a plan: ${PLAN_IDS.join(', ')}
  tickets               Print the open support tickets, as JSON lines
  waitlist              Print the waitlist in order of arrival, as JSON lines
  inquiries             Print what the contact and collaborate forms have sent, as JSON lines
  forget <email>        Delete an address's waitlist entry and inquiries
  erase <email>         Delete an account for good, with its photos, links and forms

Settings come from the environment: see docs/server.md.`;

interface Command {
  operands: number;
  run(settings: Settings, operands: string[]): Promise<void>;
}

const COMMANDS = new Map<string, Command>([
  ['serve', { operands: 0, run: serve }],
  ['migrate', { operands: 0, run: migrateOnly }],
  ['plan', { operands: 2, run: setPlan }],
  ['tickets', { operands: 0, run: print(listOpenTickets) }],
  ['waitlist', { operands: 0, run: print(listWaitlist) }],
  ['inquiries', { operands: 0, run: print(listInquiries) }],
  ['forget', { operands: 1, run: forget }],
  ['erase', { operands: 1, run: erase }],
]);

async function serve(settings: Settings): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const { startServer } = await import('./main.ts');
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

async function setPlan(settings: Settings, [email = '', name = '']: string[]): Promise<void> {
  const plan = PLAN_IDS.find((id) => id === name || PLANS[id].label.toLowerCase() === name.toLowerCase());
  if (!plan) throw new StartupError(`"${name}" is not a plan. Choose one of ${PLAN_IDS.join(', ')}.`);
  if (!(await withDatabase(settings, (database) => grantPlan(database, email, plan)))) {
    throw noSuchAccount(settings, email);
  }
  console.log(`${email} is now on the ${PLANS[plan].label} plan.`);
}

function print(list: (database: Database) => Promise<object[]>): Command['run'] {
  return async (settings) => {
    for (const row of await withDatabase(settings, list)) console.log(JSON.stringify(row));
  };
}

async function forget(settings: Settings, [email = '']: string[]): Promise<void> {
  const deleted = await withDatabase(settings, (database) => forgetSender(database, email));
  if (deleted === 0) throw new StartupError(`No form in ${settings.DATA_DIR} was sent from ${email}.`);
  console.log(`Deleted ${deleted} ${deleted === 1 ? 'record' : 'records'} of ${email}.`);
}

async function erase(settings: Settings, [email = '']: string[]): Promise<void> {
  if (!(await withDatabase(settings, (database) => eraseAccount(database, filesRoot(settings), email)))) {
    throw noSuchAccount(settings, email);
  }
  console.log(`Erased the account of ${email}.`);
}

function noSuchAccount({ DATA_DIR }: Settings, email: string): StartupError {
  return new StartupError(`No account in ${DATA_DIR} has the address ${email}.`);
}

/** Safe beside a running server. */
async function withDatabase<T>({ DATA_DIR }: Settings, work: (database: Database) => Promise<T>): Promise<T> {
  const database = openDatabase(DATA_DIR);
  return migrate(database)
    .then(() => work(database))
    .finally(() => database.destroy());
}

async function run(words: string[]): Promise<void> {
  const [name = '--help', ...extra] = words;
  if (words.includes('-h') || name === '--help' || extra.includes('--help')) return console.log(USAGE);
  const command = COMMANDS.get(name);
  if (!command || extra.length !== command.operands)
    throw new StartupError(`"${words.join(' ')}" is not a command.\n\n${USAGE}`);
  await command.run(readSettings(process.env), extra);
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
});
