import Stripe from 'stripe';
import { STRIPE_WEBHOOK_PATH } from '../../src/domain/api/billing.ts';
import { PLAN_IDS, PLANS } from '../../src/domain/plans.ts';
import { HANDLERS } from '../modules/billing/stripe/events.ts';
import { setUpStripe } from '../modules/billing/stripe/set-up.ts';
import { createStripe } from '../modules/payments/stripe/client.ts';
import { grantPlan } from '../modules/plans/subscriptions.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';
import { type Command, noSuchAccount, readSite, withDatabase } from './command.ts';

export const BILLING_COMMANDS: Command[] = [
  {
    name: 'plan',
    operands: ['email', 'plan'],
    summary: `Put an account on a plan: ${PLAN_IDS.join(', ')}`,
    run: setPlan,
  },
  {
    name: 'stripe-setup',
    operands: [],
    summary: "Create or update Stripe's products, prices and customer portal",
    run: setUp,
  },
];

async function setPlan(settings: Settings, [email = '', name = '']: string[]): Promise<void> {
  const plan = PLAN_IDS.find((id) => id === name || PLANS[id].label.toLowerCase() === name.toLowerCase());
  if (!plan) throw new StartupError(`"${name}" is not a plan. Choose one of ${PLAN_IDS.join(', ')}.`);
  if (!(await withDatabase(settings, (database) => grantPlan(database, email, plan)))) {
    throw noSuchAccount(settings, email);
  }
  console.log(`${email} is now on the ${PLANS[plan].label} plan.`);
}

async function setUp(settings: Settings): Promise<void> {
  const stripe = createStripe(settings);
  if (!stripe)
    throw new StartupError('Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET first: see docs/billing.md.');
  const site = (await readSite(settings))();
  const onSale = await setUpStripe(stripe, site).catch((cause: Error) => {
    throw new StartupError(`Stripe could not be set up: ${cause.message}`, { cause });
  });
  for (const { plan, priceId, isNew } of onSale)
    console.log(`${PLANS[plan].label}: ${isNew ? 'created' : 'kept'} the price ${priceId}.`);
  console.log(`The customer portal offers both.

Stripe needs a webhook endpoint at ${settings.PUBLIC_URL ?? '<PUBLIC_URL>'}${STRIPE_WEBHOOK_PATH},
on API version ${Stripe.API_VERSION}, with these events:

  ${Object.keys(HANDLERS).join('\n  ')}`);
}
