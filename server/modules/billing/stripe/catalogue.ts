import type Stripe from 'stripe';
import type { Currency } from '../../../../src/domain/money.ts';
import { PLAN_IDS, type PlanId } from '../../../../src/domain/plans.ts';
import { HttpError } from '../../../platform/http/http-error.ts';

/** Marks the portal's configuration as ours. */
export const PORTAL_MARK = { app: 'toile' };

/** Both the id of a plan's product and the lookup key of its current price, so that no id of Stripe's is a setting. */
export function keyOf(plan: PlanId): string {
  return `toile_${plan}`;
}

export function planOf(productId: string | null | undefined): PlanId | undefined {
  return PLAN_IDS.find((plan) => keyOf(plan) === productId);
}

export async function findPrice(stripe: Stripe, plan: PlanId): Promise<Stripe.Price | undefined> {
  const { data } = await stripe.prices.list({
    lookup_keys: [keyOf(plan)],
    active: true,
    expand: ['data.currency_options'],
  });
  return data[0];
}

export function amountIn(price: Stripe.Price, currency: Currency): number | undefined {
  const code = currency.toLowerCase();
  return (price.currency === code ? price : price.currency_options?.[code])?.unit_amount ?? undefined;
}

export async function findPortal(stripe: Stripe): Promise<Stripe.BillingPortal.Configuration | undefined> {
  const { data } = await stripe.billingPortal.configurations.list({ active: true, limit: 100 });
  return data.find(({ metadata }) => metadata?.app === PORTAL_MARK.app);
}

export function notOnSale(): never {
  throw new HttpError(
    'not-set-up',
    'Plans are not on sale yet: the studio has still to run its stripe-setup command.',
  );
}
