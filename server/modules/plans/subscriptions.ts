import { SUBSCRIPTION_ID, type Subscription } from '../../../src/domain/documents/subscription.ts';
import type { PlanId } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { findAccountId } from '../auth/find-account.ts';
import { readRecord, writeRecord } from '../sync/records.ts';

const recordOf = (accountId: string): { accountId: string; kind: 'subscription'; id: string } => ({
  accountId,
  kind: 'subscription',
  id: SUBSCRIPTION_ID,
});

export async function readSubscription(database: Database, accountId: string): Promise<Subscription | null> {
  return (await readRecord(database, recordOf(accountId))) ?? null;
}

/** Puts an account on a plan until it is put on another. False if no account has the address. */
export async function grantPlan(database: Database, email: string, plan: PlanId): Promise<boolean> {
  const accountId = await findAccountId(database, email);
  if (!accountId) return false;
  await database.transaction().execute((transaction) =>
    writeRecord(transaction, recordOf(accountId), (current) => ({
      plan,
      status: 'active' as const,
      currentPeriodEnd: null,
      trialEnd: current?.trialEnd ?? null,
    })),
  );
  return true;
}
