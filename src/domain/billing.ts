import type { Subscription } from './documents/subscription.ts';
import type { Currency } from './money.ts';
import { isPaid, PLANS, type PlanId } from './plans.ts';

export const TRIAL_DAYS = 7;

/** Card networks refuse tiny charges, so credit that cannot cover a month leaves this much to pay. */
const LEAST_CHARGE_CENTS = 100;

export function canStartTrial(subscription: Subscription | null): boolean {
  return !isPaid(subscription) && !subscription?.trialEnd;
}

/** Stripe still bills it, even if its last payment failed. */
export function isOnStripe(subscription: Subscription | null): boolean {
  return subscription?.provider === 'stripe' && subscription.status !== 'canceled';
}

/** The currency that she must go on paying in, if any. */
export function lockedCurrency(subscription: Subscription | null): Currency | undefined {
  return (subscription?.status !== 'canceled' && subscription?.currency) || undefined;
}

/** How many US cents of her credit one month of a plan takes. */
export function creditToSpend(creditCents: number, plan: PlanId): number {
  const price = PLANS[plan].price * 100;
  return creditCents >= price ? price : Math.min(creditCents, price - LEAST_CHARGE_CENTS);
}

/** What those cents take off a month that costs `amount` in another currency: the same share of it. */
export function creditWorth(cents: number, plan: PlanId, amount: number): number {
  return Math.round((amount * cents) / (PLANS[plan].price * 100));
}
