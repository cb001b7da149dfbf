import { z } from 'zod';
import { PROVIDERS } from '../documents/statement.ts';
import { CURRENCY_CODES } from '../money.ts';
import { PLAN_IDS } from '../plans.ts';

export const PAYMENT_TERMS_PATH = '/api/payment-terms';
export const STRIPE_WEBHOOK_PATH = '/api/stripe/webhook';

export const paymentTermsSchema = z.object({ provider: z.enum(PROVIDERS) });

/** A path, or a whole address of this site. */
const returnAddress = z.string().max(2000);

export const checkoutSchema = z.object({
  planType: z.enum(PLAN_IDS).exclude(['free'], 'Choose a paid plan'),
  /** Ignored while she has a plan that is billed in another. */
  currency: z.enum(CURRENCY_CODES).default('USD'),
  applyCredits: z.boolean().default(false),
  successUrl: returnAddress.default('/account?success=true'),
  cancelUrl: returnAddress.default('/account?canceled=true'),
});

export const portalSchema = z.object({ returnUrl: returnAddress.default('/dashboard/billing') });

/** What came of asking. With `redirect`, nothing has changed yet: she goes on at `url`, which is Stripe's. */
export const billingOutcomeSchema = z.object({
  outcome: z.enum(['redirect', 'trial-started', 'requested', 'changed', 'credited', 'withdrawn']),
  url: z.string().nullable(),
});

export type Checkout = z.infer<typeof checkoutSchema>;
export type BillingOutcome = z.infer<typeof billingOutcomeSchema>;
