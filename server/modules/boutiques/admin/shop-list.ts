import type { ShopDetail, ShopQuery, ShopRow } from '../../../../src/domain/api/admin-boutiques.ts';
import type { Page } from '../../../../src/domain/api/admin-list.ts';
import { monthOf, noUsage, usageId } from '../../../../src/domain/documents/usage.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { millisOf, type Timestamp, timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { shownEmail } from '../../auth/no-email.ts';
import { listSessions } from '../../auth/sessions.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import { listPage } from '../../staff/list-page.ts';
import { findUser } from '../../staff/users.ts';
import { readRecord } from '../../sync/records.ts';
import { findShop, readPin, type StoredShop } from '../shops.ts';

const SEARCHED = ['boutique.name', 'boutique.whereabouts', 'user.name', 'user.email'];

export async function requireShop(database: Database, id: string): Promise<StoredShop> {
  const shop = await findShop(database, id);
  if (!shop) throw new HttpError('not-found', 'There is no such boutique.');
  return shop;
}

export async function listShops(database: Database, { status, ...query }: ShopQuery): Promise<Page<ShopRow>> {
  const all = database
    .selectFrom('boutique')
    .innerJoin('user', 'user.id', 'boutique.id')
    .select(['boutique.id', 'boutique.name', 'whereabouts', 'status', 'boutique.createdAt'])
    .select(['user.name as owner', 'user.email']);
  const shops = status ? all.where('status', '=', status) : all;
  const page = await listPage(shops, { table: 'boutique', search: SEARCHED }, query);
  return { ...page, rows: page.rows.map((row) => ({ ...row, ...shown(row) })) };
}

export async function describeShop(database: Database, accountId: string): Promise<ShopDetail> {
  const shop = await requireShop(database, accountId);
  const { name: owner, email } = await findUser(database, accountId);
  const month = monthOf(Date.now());
  const usage = await readRecord(database, { accountId, kind: 'usage', id: usageId(month) });
  return {
    ...shop,
    ...shown({ email, createdAt: shop.createdAt }),
    owner,
    allowance: (await readSubscription(database, accountId))?.shopAllowance ?? null,
    used: (usage ?? noUsage(month)).counts,
    hasPin: (await readPin(database, accountId)) !== null,
    tablets: await listSessions(database, { userId: accountId }),
  };
}

function shown(row: { email: string; createdAt: Timestamp }): Pick<ShopRow, 'email' | 'createdAt'> {
  return { email: shownEmail(row.email), createdAt: timestamp(millisOf(row.createdAt)) };
}
