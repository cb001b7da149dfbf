import { canStartTrial } from '../../domain/billing.ts';
import type { Subscription } from '../../domain/documents/subscription.ts';
import { PLAN_IDS, type PlanId, planInForce } from '../../domain/plans.ts';

export type PaidPlan = Exclude<PlanId, 'free'>;

export const PAID_PLANS = PLAN_IDS.filter((plan) => plan !== 'free');

/** What choosing a plan would be, for someone with this subscription. */
export type PlanMove = 'trial' | 'upgrade' | 'downgrade' | 'same';

export function moveTo(plan: PaidPlan, subscription: Subscription | null): PlanMove {
  if (canStartTrial(subscription)) return 'trial';
  const step = PLAN_IDS.indexOf(plan) - PLAN_IDS.indexOf(planInForce(subscription));
  if (step === 0) return 'same';
  return step > 0 ? 'upgrade' : 'downgrade';
}

/** Where a visitor signs up, to arrive at this plan's checkout. */
export function signUpFor(plan: PaidPlan): { upgrade: PaidPlan; redirect: string } {
  return { upgrade: plan, redirect: `/dashboard/billing?upgrade=${plan}` };
}
