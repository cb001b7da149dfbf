import { monthOf, type Use, usageId } from '../../../src/domain/documents/usage.ts';
import { PLANS, planInForce, remaining } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { readSubscription } from '../plans/subscriptions.ts';
import { lockAccount } from '../sync/documents.ts';
import { readRecord } from '../sync/records.ts';
import { recordUsage } from './record-usage.ts';

/** Counts one use if her plan has one left. The account stays locked from the check to the commit. */
export async function reserveUsage(
  transaction: Database,
  { accountId, key }: { accountId: string; key: string },
  use: Use,
): Promise<{ month: string }> {
  await lockAccount(transaction, accountId);
  const { limits } = PLANS[planInForce(await readSubscription(transaction, accountId))];
  const usage = await readRecord(transaction, { accountId, kind: 'usage', id: usageId(monthOf(Date.now())) });
  if (remaining(limits[use], usage?.counts[use] ?? 0) === 0) {
    throw new HttpError(
      'limit-reached',
      "You've reached your plan limit. Upgrade to continue generating designs.",
    );
  }
  return recordUsage(transaction, { accountId, key }, use);
}
