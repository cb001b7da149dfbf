import { monthOf, noUsage, type Use, usageId } from '../../../src/domain/documents/usage.ts';
import { limitsInForce, remaining } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { readPlanLimits } from '../plans/plan-limits.ts';
import { readSubscription } from '../plans/subscriptions.ts';
import { lockAccount } from '../sync/documents.ts';
import { readRecord, writeRecord } from '../sync/records.ts';
import { recordUsage } from './record-usage.ts';

/** Counts one use if her plan has one left. The account stays locked from the check to the commit. */
export async function reserveUsage(
  transaction: Database,
  { accountId, key }: { accountId: string; key: string },
  use: Use,
): Promise<{ month: string }> {
  await lockAccount(transaction, accountId);
  if (!(await hasUseLeft(transaction, accountId, use))) {
    throw new HttpError(
      'limit-reached',
      "You've reached your plan limit. Upgrade to continue generating designs.",
    );
  }
  return recordUsage(transaction, { accountId, key }, use);
}

export async function hasUseLeft(database: Database, accountId: string, use: Use): Promise<boolean> {
  const limits = limitsInForce(await readSubscription(database, accountId), await readPlanLimits(database));
  const usage = await readRecord(database, { accountId, kind: 'usage', id: usageId(monthOf(Date.now())) });
  return remaining(limits[use], usage?.counts[use] ?? 0) > 0;
}

/** Gives a use back to the month that it was taken from, which may have ended. */
export function returnUsage(
  transaction: Database,
  { accountId, month }: { accountId: string; month: string },
  use: Use,
): Promise<void> {
  return writeRecord(
    transaction,
    { accountId, kind: 'usage', id: usageId(month) },
    (usage = noUsage(month)) => ({
      ...usage,
      counts: { ...usage.counts, [use]: Math.max(0, usage.counts[use] - 1) },
    }),
  );
}
