import { NO_SHOP_QUOTES } from '../../../src/domain/boutique/allowance.ts';
import {
  SUBSCRIPTION_ID,
  type Subscription,
  subscriptionSchema,
} from '../../../src/domain/documents/subscription.ts';
import {
  hasQuotes,
  isPaid,
  type PlanId,
  planInForce,
  type ShopAllowance,
} from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { findAccountId } from '../auth/find-account.ts';
import { reprioritise } from '../messages/priority.ts';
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

/** Replaces her subscription, but never forgets that she has had her trial, or a boutique's allowance. */
export async function writeSubscription(
  transaction: Database,
  accountId: string,
  terms: Terms,
): Promise<void> {
  const next = { currentPeriodEnd: null, provider: null, isEnding: false, currency: null, ...terms };
  await writeRecord(transaction, recordOf(accountId), (current) => ({
    ...next,
    trialEnd: terms.trialEnd ?? current?.trialEnd ?? null,
    shopAllowance: current?.shopAllowance,
  }));
  await followPlan(transaction, accountId);
  const end =
    next.provider === 'manual' && isPaid({ plan: next.plan, status: next.status })
      ? next.currentPeriodEnd
      : null;
  await setDeadline(transaction, accountId, end && end - REMINDER_MS);
}

/** Her own subscription stays beneath it, and is in force again when the allowance is taken away. */
export async function writeShopAllowance(
  transaction: Database,
  accountId: string,
  shopAllowance: ShopAllowance | undefined,
): Promise<void> {
  await writeRecord(transaction, recordOf(accountId), (current) => ({
    ...(current ?? subscriptionSchema.parse({ plan: 'free', status: 'active' })),
    shopAllowance,
  }));
  await followPlan(transaction, accountId);
}

async function followPlan(transaction: Database, accountId: string): Promise<void> {
  const plan = planInForce(await readSubscription(transaction, accountId));
  await transaction.updateTable('user').set({ planInForce: plan }).where('id', '=', accountId).execute();
  await reprioritise(transaction, accountId, plan);
}

export async function requireQuotes(database: Database, accountId: string): Promise<void> {
  const subscription = await readSubscription(database, accountId);
  if (hasQuotes(subscription)) return;
  throw new HttpError(
    'plan-required',
    subscription?.shopAllowance ? NO_SHOP_QUOTES : 'Subscribe to request custom quotes from our designers',
  );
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
