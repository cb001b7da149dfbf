import type { Role } from '../../../src/domain/roles.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { isOpenShop } from '../boutiques/shops.ts';
import { audit } from './audit.ts';
import { findUser } from './users.ts';

interface RoleChange {
  /** Null for the command line. */
  actorId: string | null;
  accountId: string;
  role: Role;
}

export function setRole(database: Database, { actorId, accountId, role }: RoleChange): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await refuseLastAdmin(transaction, accountId, role);
    const { role: was, suspendedAt } = await findUser(transaction, accountId);
    if (was === role) return;
    // A shop that deletes its account steps down by itself.
    if (actorId !== accountId && (await isOpenShop(transaction, accountId)))
      throw new HttpError('wrong-state', 'This is an approved boutique. Close it under Boutiques first.');
    if (role === 'admin' && suspendedAt)
      throw new HttpError('wrong-state', 'This account is suspended. Reinstate it first.');
    await transaction.updateTable('user').set({ role }).where('id', '=', accountId).execute();
    if (role === 'admin') await transaction.deleteFrom('firstAdminLink').execute();
    await audit(transaction, { actorId, action: 'set-role', subjectId: accountId, detail: { was, role } });
  });
}

async function refuseLastAdmin(transaction: Database, accountId: string, role: Role): Promise<void> {
  // Writing to their rows locks them, so two admins cannot remove each other at once.
  const admins = await transaction
    .updateTable('user')
    .set({ role: 'admin' })
    .where('role', '=', 'admin')
    .returning('id')
    .execute();
  if (role !== 'admin' && admins.length === 1 && admins[0]?.id === accountId) {
    throw new HttpError('wrong-state', 'This is the only admin. Make someone else an admin first.');
  }
}
