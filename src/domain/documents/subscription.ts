import { z } from 'zod';
import { shopAllowanceSchema } from '../boutique/allowance.ts';
import { CURRENCY_CODES } from '../money.ts';
import { PLAN_IDS, SUBSCRIPTION_STATUSES } from '../plans.ts';
import { PROVIDERS } from './statement.ts';

/** An account has one at most. With none, it is on the free plan. */
export const SUBSCRIPTION_ID = 'subscription';

export const subscriptionSchema = z.object({
  plan: z.enum(PLAN_IDS),
  status: z.enum(SUBSCRIPTION_STATUSES),
  /** In ms since 1970: when Stripe renews it, or when it ends. Null if it has no end. */
  currentPeriodEnd: z.number().int().nullable().default(null),
  /** Stays set after the trial, since an account has only one. */
  trialEnd: z.number().int().nullable().default(null),
  /** How it is paid for. Null for a plan that the operator granted. */
  provider: z.enum(PROVIDERS).nullable().default(null),
  /** She has cancelled, and keeps the plan until `currentPeriodEnd`. */
  isEnding: z.boolean().default(false),
  /** What she is billed in while the plan lasts, whichever currency she has prices shown in. */
  currency: z.enum(CURRENCY_CODES).nullable().default(null),
  /** For an approved boutique. */
  shopAllowance: shopAllowanceSchema.optional(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
