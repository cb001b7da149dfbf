import type Stripe from 'stripe';
import type { BillingOutcome, Checkout } from '../../../../src/domain/api/billing.ts';
import {
  canStartTrial,
  creditToSpend,
  creditWorth,
  lockedCurrency,
  TRIAL_DAYS,
} from '../../../../src/domain/billing.ts';
import type { Subscription } from '../../../../src/domain/documents/subscription.ts';
import type { Money } from '../../../../src/domain/money.ts';
import { PLANS, planInForce } from '../../../../src/domain/plans.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { PaymentContext } from '../../payments/context.ts';
import { creditBalance } from '../../payments/statement.ts';
import { requireStripe } from '../../payments/stripe/client.ts';
import { ensureCustomer, expireOpenSessions } from '../../payments/stripe/customers.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { withdrawRequest } from '../manual/checkout.ts';
import { amountIn, findPrice, notOnSale } from './catalogue.ts';
import { openPortal } from './portal.ts';
import { refreshSubscription } from './subscription.ts';

/** Gives the page at Stripe where she subscribes, or changes the plan that she has. Nothing changes here. */
export async function checkOutOnStripe(
  context: PaymentContext,
  accountId: string,
  checkout: Checkout,
): Promise<BillingOutcome> {
  const { planType: plan, applyCredits, successUrl, cancelUrl } = checkout;
  const stripe = requireStripe(context);
  const price = (await findPrice(stripe, plan)) ?? notOnSale();
  const customer = await ensureCustomer(context, accountId);
  // An open page would lock her currency, and could be paid as a second subscription with the same credit.
  await expireOpenSessions(stripe, customer, 'subscription');
  const live = await refreshSubscription(context, accountId);
  const current = await readSubscription(context.database, accountId);
  requireChange(current, checkout);
  if (live) return openPortal(context, accountId, cancelUrl, changeFlow(live, price, successUrl));

  await changeAccount(context, accountId, (transaction) => withdrawRequest(context, transaction, accountId));
  const currency = lockedCurrency(current) ?? checkout.currency;
  const isTrial = canStartTrial(current);
  const cents =
    applyCredits && !isTrial ? creditToSpend(await creditBalance(context.database, accountId), plan) : 0;
  const discount = { amount: creditWorth(cents, plan, amountIn(price, currency) ?? notOnSale()), currency };
  const hasDiscount = discount.amount > 0;
  const { url } = await stripe.checkout.sessions.create({
    mode: 'subscription',
    customer,
    client_reference_id: accountId,
    currency: currency.toLowerCase(),
    line_items: [{ price: price.id, quantity: 1 }],
    discounts: hasDiscount ? [{ coupon: await createCoupon(stripe, discount) }] : undefined,
    subscription_data: {
      trial_period_days: isTrial ? TRIAL_DAYS : undefined,
      metadata: { accountId, creditCents: hasDiscount ? cents : 0 },
    },
    success_url: successUrl,
    cancel_url: cancelUrl,
  });
  return { outcome: 'redirect', url };
}

function requireChange(current: Subscription | null, { planType }: Checkout): void {
  if (current?.status === 'past_due')
    throw new HttpError('wrong-state', 'Your last payment failed. Please update your card first.');
  if (planInForce(current) === planType && current?.provider !== 'manual')
    throw new HttpError('wrong-state', `You already have ${PLANS[planType].label}.`);
}

function changeFlow(
  { id, items }: Stripe.Subscription,
  price: Stripe.Price,
  successUrl: string,
): Stripe.BillingPortal.SessionCreateParams.FlowData {
  return {
    type: 'subscription_update_confirm',
    subscription_update_confirm: {
      subscription: id,
      items: items.data.slice(0, 1).map((item) => ({ id: item.id, price: price.id, quantity: 1 })),
    },
    after_completion: { type: 'redirect', redirect: { return_url: successUrl } },
  };
}

async function createCoupon({ coupons }: Stripe, { amount, currency }: Money): Promise<string> {
  const terms = { name: 'Studio credit', duration: 'once', max_redemptions: 1 } as const;
  return (await coupons.create({ ...terms, amount_off: amount, currency: currency.toLowerCase() })).id;
}
