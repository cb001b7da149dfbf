import { SUBSCRIPTION_ID, type Subscription } from '../../../src/domain/documents/subscription.ts';
import { isPaid, type PlanId } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import { findAccountId } from '../auth/find-account.ts';
import { readRecord, writeRecord } from '../sync/records.ts';

/** How long before a plan that is paid by hand ends she is reminded. */
const REMINDER_MS = 3 * DAY_MS;

type Terms = Pick<Subscription, 'plan' | 'status'> & Partial<Subscription>;

const recordOf = (accountId: string): { accountId: string; kind: 'subscription'; id: string } => ({
  accountId,
  kind: 'subscription',
  id: SUBSCRIPTION_ID,
});

export async function readSubscription(database: Database, accountId: string): Promise<Subscription | null> {
  return (await readRecord(database, recordOf(accountId))) ?? null;
}

/** Replaces her subscription, but never forgets that she has had her trial. */
export async function writeSubscription(
  transaction: Database,
  accountId: string,
  terms: Terms,
): Promise<void> {
  const next = { currentPeriodEnd: null, provider: null, isEnding: false, currency: null, ...terms };
  await writeRecord(transaction, recordOf(accountId), (current) => ({
    ...next,
    trialEnd: terms.trialEnd ?? current?.trialEnd ?? null,
  }));
  const end = next.provider === 'manual' && isPaid(next) ? next.currentPeriodEnd : null;
  await setDeadline(transaction, accountId, end && end - REMINDER_MS);
}

export async function setDeadline(
  transaction: Database,
  accountId: string,
  due: number | null,
): Promise<void> {
  await transaction.deleteFrom('planDeadline').where('accountId', '=', accountId).execute();
  if (due)
    await transaction
      .insertInto('planDeadline')
      .values({ accountId, dueAt: timestamp(due) })
      .execute();
}

/** Puts an account on a plan until it is put on another. False if no account has the address. */
export async function grantPlan(database: Database, email: string, plan: PlanId): Promise<boolean> {
  const accountId = await findAccountId(database, email);
  if (!accountId) return false;
  await database
    .transaction()
    .execute((transaction) => writeSubscription(transaction, accountId, { plan, status: 'active' }));
  return true;
}
