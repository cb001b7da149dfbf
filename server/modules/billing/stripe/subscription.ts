import type Stripe from 'stripe';
import { isOnStripe } from '../../../../src/domain/billing.ts';
import type { Subscription } from '../../../../src/domain/documents/subscription.ts';
import { isCurrency } from '../../../../src/domain/money.ts';
import { PLANS, type SubscriptionStatus } from '../../../../src/domain/plans.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { notify } from '../../notices/notify.ts';
import type { PaymentContext, Update } from '../../payments/context.ts';
import { idOf, requireStripe } from '../../payments/stripe/client.ts';
import { findCustomer, unlessMissing } from '../../payments/stripe/customers.ts';
import { readSubscription, writeSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { addCredit, checkoutEntryId } from '../credit.ts';
import { planEnded } from '../notices.ts';
import { planOf } from './catalogue.ts';

/** Any other status, such as `unpaid` or one that Stripe adds, gives no plan and allows no second checkout. */
const STATUSES: Record<string, SubscriptionStatus> = {
  active: 'active',
  trialing: 'trialing',
  canceled: 'canceled',
  incomplete_expired: 'canceled',
};

const statusOf = ({ status }: Stripe.Subscription): SubscriptionStatus => STATUSES[status] ?? 'past_due';
const isLive = (subscription: Stripe.Subscription): boolean => statusOf(subscription) !== 'canceled';

export async function fetchSubscription(context: PaymentContext, accountId: string): Promise<Update> {
  const all = await listSubscriptions(context, accountId);
  return (transaction) => storeSubscription(transaction, accountId, all);
}

/** Catches up with Stripe, whose webhook may be late, and gives the subscription that it still bills. */
export async function refreshSubscription(
  context: PaymentContext,
  accountId: string,
): Promise<Stripe.Subscription | undefined> {
  const all = await listSubscriptions(context, accountId);
  await changeAccount(context, accountId, (transaction) => storeSubscription(transaction, accountId, all));
  return all.find(isLive);
}

/** Newest first. */
async function listSubscriptions(context: PaymentContext, accountId: string): Promise<Stripe.Subscription[]> {
  const customer = await findCustomer(context.database, accountId);
  if (!customer) return [];
  const { subscriptions } = requireStripe(context);
  return (await subscriptions.list({ customer, status: 'all', limit: 100 }).catch(unlessMissing))?.data ?? [];
}

async function storeSubscription(
  transaction: Database,
  accountId: string,
  all: Stripe.Subscription[],
): Promise<void> {
  for (const each of all) await spendCheckoutCredit(transaction, accountId, each);
  const current = await readSubscription(transaction, accountId);
  const live = all.find(isLive);
  if (live) return writeSubscription(transaction, accountId, termsOf(live));

  if (current && isOnStripe(current)) {
    await writeSubscription(transaction, accountId, { ...current, status: 'canceled', isEnding: false });
    return notify(transaction, accountId, planEnded(current));
  }
  // A trial that began and ended before we heard of it was still her one trial.
  const trial = all.find(({ trial_end }) => trial_end);
  if (trial && !current?.trialEnd) {
    const terms = termsOf(trial);
    await writeSubscription(transaction, accountId, { ...(current ?? terms), trialEnd: terms.trialEnd });
  }
}

/** Credit leaves the ledger only once its checkout is paid, so turning back costs her none. */
async function spendCheckoutCredit(
  transaction: Database,
  accountId: string,
  subscription: Stripe.Subscription,
): Promise<void> {
  const { id, metadata, status } = subscription;
  const cents = Number(metadata.creditCents);
  if (!(cents > 0) || status.startsWith('incomplete')) return;
  const note = `${PLANS[termsOf(subscription).plan].label}, one month`;
  await addCredit(transaction, {
    id: checkoutEntryId(id),
    accountId,
    cents: -cents,
    reason: 'checkout',
    note,
  });
}

function termsOf(subscription: Stripe.Subscription): Subscription {
  const { id, items, trial_end, cancel_at, cancel_at_period_end } = subscription;
  const [item] = items.data;
  const plan = planOf(idOf(item?.price.product));
  const currency = subscription.currency.toUpperCase();
  if (!item || !plan || !isCurrency(currency))
    throw new Error(`Subscription ${id} has a product or currency that stripe-setup did not create.`);
  return {
    plan,
    currency,
    provider: 'stripe',
    status: statusOf(subscription),
    currentPeriodEnd: Math.min(cancel_at ?? Number.POSITIVE_INFINITY, item.current_period_end) * 1000,
    trialEnd: trial_end && trial_end * 1000,
    // The portal sets only the first of these, and the API can set only the second.
    isEnding: (cancel_at !== null && cancel_at <= item.current_period_end) || cancel_at_period_end,
  };
}
