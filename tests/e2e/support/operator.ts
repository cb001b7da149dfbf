import { findAccountId } from '../../../server/modules/auth/find-account.ts';
import { grantPlan } from '../../../server/modules/plans/subscriptions.ts';
import { setRole } from '../../../server/modules/staff/roles.ts';
import { openDatabase } from '../../../server/platform/database/open-database.ts';
import type { Database } from '../../../server/platform/database/tables.ts';
import type { PlanId } from '../../../src/domain/plans.ts';

// What whoever runs the server can do and see, through its database.

async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
  dataDir = process.env.TOILE_DATA_DIR,
) {
  if (!dataDir) throw new Error('Set TOILE_DATA_DIR to the DATA_DIR of the server at TOILE_URL.');
  const database = openDatabase(dataDir);
  return work(database).finally(() => database.destroy());
}

/** An open page learns of it when it next loads. */
export function putOnPlan({ email }: { email: string }, plan: PlanId, dataDir?: string) {
  return withDatabase((database) => grantPlan(database, email, plan), dataDir);
}

/** An open page learns of it when it next loads. Give `dataDir` if the test has a server of its own. */
export function makeAdmin({ email }: { email: string }, dataDir?: string) {
  return withDatabase(async (database) => {
    const accountId = await findAccountId(database, email);
    await setRole(database, { actorId: null, accountId, role: 'admin' });
  }, dataDir);
}

/** An account's rows, oldest first. */
export function rowsOf(
  { email }: { email: string },
  table: 'supportTicket' | 'designShare' | 'journeyEvent',
) {
  return withDatabase((database) => {
    const account = database.selectFrom('user').select('id').where('email', '=', email);
    return database
      .selectFrom(table)
      .selectAll()
      .where('accountId', '=', account)
      .orderBy('createdAt')
      .execute();
  });
}

/** What an address has sent through the public forms, oldest first. */
export function sentFrom(email: string, table: 'waitlist' | 'inquiry') {
  return withDatabase((database) =>
    database.selectFrom(table).selectAll().where('email', '=', email).orderBy('createdAt').execute(),
  );
}
