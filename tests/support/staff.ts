import { withDatabase } from '../../server/cli/command.ts';
import { setRole } from '../../server/modules/staff/roles.ts';

/** A new account with a role, as `server.signUp()` gives it. */
export async function signUpAs(server, role) {
  const account = await server.signUp();
  await withDatabase(server.settings, (database) =>
    setRole(database, { actorId: null, accountId: account.id, role }),
  );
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
