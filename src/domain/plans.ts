import type { Use } from './documents/usage.ts';

/** From least to most. The ids are older than the prices. */
export const PLAN_IDS = ['free', 'basic_9_90', 'premium_19_90'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

export const SUBSCRIPTION_STATUSES = ['active', 'trialing', 'past_due', 'canceled'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

export const UNLIMITED = -1;

export interface Plan {
  label: string;
  /** US dollars a month. */
  price: number;
  /** Uses a month, or UNLIMITED. */
  limits: Record<Use, number>;
}

export const PLANS: Record<PlanId, Plan> = {
  free: { label: 'Free', price: 0, limits: { render: 5, 'hi-res-export': 0, video: 0, 'change-request': 5 } },
  basic_9_90: {
    label: 'Pro',
    price: 19,
    limits: { render: 100, 'hi-res-export': 100, video: 10, 'change-request': 100 },
  },
  premium_19_90: {
    label: 'Premium',
    price: 39,
    limits: { render: 300, 'hi-res-export': 300, video: 30, 'change-request': 300 },
  },
};

/** Null for an account that has never subscribed. */
type Standing = { plan: PlanId; status: SubscriptionStatus } | null;

/** The plan whose limits apply: a subscription that has lapsed gives the free one. */
export function planInForce(subscription: Standing): PlanId {
  return subscription?.status === 'active' || subscription?.status === 'trialing'
    ? subscription.plan
    : 'free';
}

export function isPaid(subscription: Standing): boolean {
  return planInForce(subscription) !== 'free';
}

/** Infinity if unlimited. Never below 0, though two devices that were offline can together pass a limit. */
export function remaining(limit: number, used: number): number {
  return limit === UNLIMITED ? Number.POSITIVE_INFINITY : Math.max(0, limit - used);
}

/** Her plan, and how much of it is left this month. */
export interface Allowance {
  plan: PlanId;
  isPaid: boolean;
  used: Record<Use, number>;
  left: Record<Use, number>;
}

export function allowanceOf(subscription: Standing, used: Record<Use, number>): Allowance {
  const plan = planInForce(subscription);
  const left = { ...used };
  for (const use of Object.keys(used) as Use[]) left[use] = remaining(PLANS[plan].limits[use], used[use]);
  return { plan, isPaid: isPaid(subscription), used, left };
}
