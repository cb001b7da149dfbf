import type { Subscription } from '../../../../src/domain/documents/subscription.ts';
import { isPaid, PLANS, type PlanId } from '../../../../src/domain/plans.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { notify } from '../../notices/notify.ts';
import type { StoredPayment } from '../../payments/contract.ts';
import { readSubscription, writeSubscription } from '../../plans/subscriptions.ts';
import { planPaid } from '../notices.ts';

export async function startPaidMonth(transaction: Database, payment: StoredPayment): Promise<void> {
  const { accountId, currency } = payment;
  const plan = payment.reference as PlanId;
  const now = Date.now();
  const end = monthAfter(now + carriedOver(await readSubscription(transaction, accountId), plan, now));
  await writeSubscription(transaction, accountId, {
    plan,
    status: 'active',
    provider: 'manual',
    currency,
    currentPeriodEnd: end,
  });
  await notify(transaction, accountId, planPaid(plan, end, payment));
}

/** Paying early loses her nothing: the time she has left counts for what it is worth on the new plan. */
function carriedOver(current: Subscription | null, plan: PlanId, now: number): number {
  if (current?.provider !== 'manual' || !current.currentPeriodEnd || !isPaid(current)) return 0;
  const left = Math.max(0, current.currentPeriodEnd - now);
  return Math.round((left * PLANS[current.plan].price) / PLANS[plan].price);
}

/** The same day of the next month, or its last day if it is shorter. */
export function monthAfter(time: number): number {
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + 1);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}
