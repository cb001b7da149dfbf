import { SHOP_ID, type Shop } from '../../../src/domain/boutique/shop.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { readRecord, writeRecord } from '../sync/records.ts';

export type StoredShop = Tables['boutique'];

const RECORD = { kind: 'shop', id: SHOP_ID } as const;

export function findShop(database: Database, accountId: string): Promise<StoredShop | undefined> {
  return database.selectFrom('boutique').selectAll().where('id', '=', accountId).executeTakeFirst();
}

export async function isOpenShop(database: Database, accountId: string): Promise<boolean> {
  return (await findShop(database, accountId))?.status === 'approved';
}

export async function requireOpenShop(database: Database, accountId: string): Promise<StoredShop> {
  const shop = await findShop(database, accountId);
  if (shop?.status !== 'approved') throw new HttpError('boutique-only', 'This is for approved boutiques.');
  return shop;
}

/** Writes the row, and the record that its tablets pull. The PIN stays unless one is given. */
export async function saveShop(transaction: Database, shop: StoredShop, pin?: Shop['pin']): Promise<void> {
  const { id: accountId, name, status, note } = shop;
  await transaction
    .insertInto('boutique')
    .values(shop)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(shop))
    .execute();
  await writeRecord(transaction, { accountId, ...RECORD }, (current) => ({
    name,
    status,
    note,
    pin: pin ?? current?.pin ?? null,
  }));
}

export async function readPin(database: Database, accountId: string): Promise<Shop['pin']> {
  return (await readRecord(database, { accountId, ...RECORD }))?.pin ?? null;
}
