import type { Use } from '../../../src/domain/documents/usage.ts';
import type { Database } from '../../platform/database/tables.ts';
import { recordUsage } from '../usage/record-usage.ts';
import { hasUseLeft, returnUsage } from '../usage/reserve-usage.ts';

interface Included {
  accountId: string;
  key: string;
}

/** What a job took from her plan. */
export interface Charge {
  accountId: string;
  includedKey: string;
  chargedMonth: string | null;
}

/** Call it before the use is counted. One past her limit is still counted, but brings nothing that costs money. */
export async function includeFinishWith(transaction: Database, usage: Included, use: Use): Promise<void> {
  if (use !== 'render' && use !== 'change-request') return;
  if (await hasUseLeft(transaction, usage.accountId, use)) await includeFinish(transaction, usage);
}

export async function includeFinish(transaction: Database, { accountId, key }: Included): Promise<void> {
  await transaction
    .insertInto('includedFinish')
    .values({ accountId, key })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isIncluded(database: Database, { accountId, key }: Included): Promise<boolean> {
  const rows = database.selectFrom('includedFinish').select('key');
  return Boolean(await rows.where((where) => where.and({ accountId, key })).executeTakeFirst());
}

export async function moveIncludedFinish(
  transaction: Database,
  accountId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  if (await spendIncluded(transaction, { accountId, key: from }))
    await includeFinish(transaction, { accountId, key: to });
}

/** Spends the included finish, or else a change request. Undefined if she has neither. */
export async function takeCharge(
  transaction: Database,
  request: { accountId: string; key: string },
  includedKey: string,
): Promise<Charge | undefined> {
  const { accountId } = request;
  if (await spendIncluded(transaction, { accountId, key: includedKey }))
    return { accountId, includedKey, chargedMonth: null };
  if (!(await hasUseLeft(transaction, accountId, 'change-request'))) return undefined;
  const { month } = await recordUsage(transaction, request, 'change-request');
  return { accountId, includedKey, chargedMonth: month };
}

export function returnCharge(
  transaction: Database,
  { accountId, includedKey, chargedMonth }: Charge,
): Promise<void> {
  return chargedMonth === null
    ? includeFinish(transaction, { accountId, key: includedKey })
    : returnUsage(transaction, { accountId, month: chargedMonth }, 'change-request');
}

async function spendIncluded(transaction: Database, { accountId, key }: Included): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom('includedFinish')
    .where((where) => where.and({ accountId, key }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}
