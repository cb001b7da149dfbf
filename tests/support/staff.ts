import { sql } from 'kysely';
import { vi } from 'vitest';
import { withDatabase } from '../../server/cli/command.ts';
import { setRole } from '../../server/modules/staff/roles.ts';

/** A new account with a role, as `server.signUp()` gives it. */
export async function signUpAs(server, role) {
  const account = await server.signUp();
  await withDatabase(server.settings, async (database) => {
    // SQLite waits for a lock by blocking the thread, which the server that holds it is also on.
    await sql`pragma busy_timeout = 0`.execute(database);
    await vi.waitFor(() => setRole(database, { actorId: null, accountId: account.id, role }), 30_000);
  });
  return account;
}

export const signUpAdmin = (server) => signUpAs(server, 'admin');

/** The audit log, oldest first, without what the command line did. */
export async function auditLog(server) {
  const entries = await withDatabase(server.settings, (database) =>
    database
      .selectFrom('auditEntry')
      .selectAll()
      .where('actorId', 'is not', null)
      .orderBy('createdAt')
      .execute(),
  );
  return entries.map((entry) => ({ ...entry, detail: JSON.parse(entry.detail) }));
}
