import { withDatabase } from '../../server/cli/command.ts';
import { setRole } from '../../server/modules/staff/roles.ts';
import { startTestServer } from './test-server.ts';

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

/** A server, and an admin who calls paths under /api/admin. */
export async function openConsole(environment = {}) {
  const server = await startTestServer(environment);
  const admin = await signUpAdmin(server);
  const staff = {
    get: (path) => admin.request(`/api/admin${path}`),
    post: (path, json = {}) => admin.request(`/api/admin${path}`, { json }),
    read: async (path) => (await staff.get(path)).json(),
  };
  return { server, admin, staff };
}
