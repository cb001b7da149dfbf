import type { Application, Standing } from '../../../src/domain/api/boutiques.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { alertStaff } from '../alerts/alert-staff.ts';
import { findShop, saveShop } from './shops.ts';

export async function readStanding(database: Database, accountId: string): Promise<Standing> {
  const shop = await findShop(database, accountId);
  if (!shop) return { application: null };
  const { name, whereabouts, message, status, note } = shop;
  return { application: { name, whereabouts, message, status, note } };
}

/** One that is still waiting is corrected, and keeps its place. */
export async function applyAsShop(
  transaction: Database,
  accountId: string,
  application: Application,
): Promise<void> {
  const earlier = await findShop(transaction, accountId);
  if (earlier?.status === 'approved')
    throw new HttpError('wrong-state', `This account is already the boutique ${earlier.name}.`);
  const createdAt = earlier?.status === 'applied' ? earlier.createdAt : timestamp();
  await saveShop(transaction, { id: accountId, ...application, status: 'applied', note: '', createdAt });
  await alertStaff(transaction, {
    kind: 'boutique',
    key: `${accountId} ${millisOf(createdAt)}`,
    title: 'A boutique has applied',
    path: `/admin/boutiques?status=applied&open=${accountId}`,
    accountId,
  });
}
