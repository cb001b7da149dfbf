import type { Approval } from '../../../../src/domain/api/admin-boutiques.ts';
import type { Role } from '../../../../src/domain/roles.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { endSessions } from '../../auth/sessions.ts';
import { notify } from '../../notices/notify.ts';
import { writeShopAllowance } from '../../plans/subscriptions.ts';
import { audit } from '../../staff/audit.ts';
import { findUser } from '../../staff/users.ts';
import { type StoredShop, saveShop } from '../shops.ts';

/** An admin acting on a shop, within its account's transaction. */
export interface Dealing {
  transaction: Database;
  actorId: string;
  shop: StoredShop;
}

export function record({ transaction, actorId, shop }: Dealing, action: string, detail = {}): Promise<void> {
  return audit(transaction, { actorId, action, subjectId: shop.id, detail });
}

/** Also changes the name and allowance of a shop that is approved already. */
export async function approveShop(dealing: Dealing, { name, allowance }: Approval): Promise<void> {
  const { transaction, shop } = dealing;
  if ((await findUser(transaction, shop.id)).role === 'admin')
    throw new HttpError('wrong-state', "This is an admin's account, and clients would hold its tablet.");
  const isNew = shop.status !== 'approved';
  await saveShop(transaction, { ...shop, name, status: 'approved', note: '' });
  await writeShopAllowance(transaction, shop.id, allowance);
  await changeRole(dealing, 'customer', 'boutique');
  await record(dealing, isNew ? 'approve-boutique' : 'change-boutique', { name, allowance });
  if (!isNew) return;
  await notify(transaction, shop.id, {
    kind: 'boutique',
    title: `${name} is approved`,
    body: "Sign in with this account on each of your shop's tablets, choose a staff PIN, and start your first appointment.",
    path: '/boutique',
  });
}

/** Declines an application, or closes a shop. Its clients' work stays, in case it is approved again. */
export async function refuseShop(dealing: Dealing, note: string): Promise<void> {
  const { transaction, shop } = dealing;
  if (shop.status === 'declined' || shop.status === 'closed')
    throw new HttpError('wrong-state', `This boutique has already been ${shop.status}.`);
  const isClosing = shop.status === 'approved';
  await saveShop(transaction, { ...shop, status: isClosing ? 'closed' : 'declined', note });
  if (isClosing) {
    await writeShopAllowance(transaction, shop.id, undefined);
    await changeRole(dealing, 'boutique', 'customer');
  }
  await record(dealing, isClosing ? 'close-boutique' : 'decline-boutique', { note });
  await notify(transaction, shop.id, {
    kind: 'boutique',
    title: isClosing ? `Boutique mode has ended for ${shop.name}` : `We could not approve ${shop.name}`,
    body: note,
    path: '/collaborate',
  });
}

export async function signOutTablets(dealing: Dealing, sessionId: string | null): Promise<void> {
  await endSessions(dealing.transaction, dealing.shop.id, { only: sessionId ?? undefined });
  await record(dealing, sessionId ? 'sign-out-tablet' : 'sign-out-all-tablets', { sessionId });
}

async function changeRole({ transaction, shop }: Dealing, from: Role, role: Role): Promise<void> {
  await transaction
    .updateTable('user')
    .set({ role })
    .where((where) => where.and({ id: shop.id, role: from }))
    .execute();
}
