import type Stripe from 'stripe';
import { CURRENCY_CODES, priceIn, type Rates } from '../../../../src/domain/money.ts';
import { PLAN_IDS, PLANS, type PlanId } from '../../../../src/domain/plans.ts';
import type { SiteSettings } from '../../../../src/domain/site-settings.ts';
import { unlessMissing } from '../../payments/stripe/customers.ts';
import { amountIn, findPortal, findPrice, keyOf, PORTAL_MARK } from './catalogue.ts';

export interface PlanOnSale {
  plan: PlanId;
  priceId: string;
  isNew: boolean;
}

/** Brings Stripe's products, prices and customer portal into line with ours. What is already right is kept. */
export async function setUpStripe(stripe: Stripe, { brand, rates }: SiteSettings): Promise<PlanOnSale[]> {
  const onSale: PlanOnSale[] = [];
  for (const plan of PLAN_IDS.filter((id) => id !== 'free')) {
    const product = { name: `${brand.name} ${PLANS[plan].label}`, active: true };
    const updated = await stripe.products.update(keyOf(plan), product).catch(unlessMissing);
    if (!updated) await stripe.products.create({ id: keyOf(plan), ...product });
    onSale.push(await setUpPrice(stripe, plan, rates));
  }
  await setUpPortal(stripe, onSale);
  return onSale;
}

/** A price cannot be edited. A new one takes over the lookup key, and subscribers stay on the old. */
async function setUpPrice(stripe: Stripe, plan: PlanId, rates: Rates): Promise<PlanOnSale> {
  const wanted = CURRENCY_CODES.map((currency) => priceIn(PLANS[plan].price, currency, rates));
  const current = await findPrice(stripe, plan);
  if (current && wanted.every(({ amount, currency }) => amountIn(current, currency) === amount))
    return { plan, priceId: current.id, isNew: false };

  const others = wanted.filter(({ currency }) => currency !== 'USD');
  const { id } = await stripe.prices.create({
    product: keyOf(plan),
    lookup_key: keyOf(plan),
    transfer_lookup_key: true,
    recurring: { interval: 'month' },
    currency: 'usd',
    unit_amount: priceIn(PLANS[plan].price, 'USD', rates).amount,
    currency_options: Object.fromEntries(
      others.map(({ amount, currency }) => [currency.toLowerCase(), { unit_amount: amount }]),
    ),
  });
  return { plan, priceId: id, isNew: true };
}

async function setUpPortal(stripe: Stripe, onSale: PlanOnSale[]): Promise<void> {
  const features: Stripe.BillingPortal.ConfigurationCreateParams.Features = {
    invoice_history: { enabled: true },
    payment_method_update: { enabled: true },
    subscription_cancel: { enabled: true, mode: 'at_period_end' },
    subscription_update: {
      enabled: true,
      default_allowed_updates: ['price'],
      products: onSale.map(({ plan, priceId }) => ({ product: keyOf(plan), prices: [priceId] })),
      proration_behavior: 'always_invoice',
      trial_update_behavior: 'continue_trial',
    },
  };
  const { configurations } = stripe.billingPortal;
  const current = await findPortal(stripe);
  await (current
    ? configurations.update(current.id, { features })
    : configurations.create({ features, metadata: PORTAL_MARK }));
}
