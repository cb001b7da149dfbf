import { z } from 'zod';
import { PLAN_IDS, SUBSCRIPTION_STATUSES } from '../plans.ts';

/** An account has one at most. With none, it is on the free plan. */
export const SUBSCRIPTION_ID = 'subscription';

export const subscriptionSchema = z.object({
  plan: z.enum(PLAN_IDS),
  status: z.enum(SUBSCRIPTION_STATUSES),
  /** In ms since 1970, to show her. Only `status` ends a plan. Null if it has no end. */
  currentPeriodEnd: z.number().int().nullable().default(null),
  /** Stays set after the trial, since an account has only one. */
  trialEnd: z.number().int().nullable().default(null),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
