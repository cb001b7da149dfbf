import type { Use } from './documents/usage.ts';

/** From least to most. The ids are older than the prices. */
export const PLAN_IDS = ['free', 'basic_9_90', 'premium_19_90'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

export const SUBSCRIPTION_STATUSES = ['active', 'trialing', 'past_due', 'canceled'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

export const UNLIMITED = -1;

/** Uses a month, or UNLIMITED. */
export type Limits = Record<Use, number>;

/** The limits that staff have set, in place of those in PLANS. */
export type PlanLimits = Partial<Record<PlanId, Limits>>;

export interface Plan {
  label: string;
  /** US dollars a month. */
  price: number;
  /** Until staff set others. Read them with `limitsOf`. */
  limits: Limits;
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

/** What an admin gives a boutique. While it has one, its subscription counts for nothing. */
export interface ShopAllowance {
  /** The plan whose features it has. */
  plan: Exclude<PlanId, 'free'>;
  limits: Record<Use, number>;
  hasQuotes: boolean;
}

/** Null for an account that has never subscribed. */
type Standing = {
  plan: PlanId;
  status: SubscriptionStatus;
  shopAllowance?: ShopAllowance | undefined;
} | null;

/** The plan whose features apply: a subscription that has lapsed gives the free one. */
export function planInForce(subscription: Standing): PlanId {
  if (subscription?.shopAllowance) return subscription.shopAllowance.plan;
  return subscription?.status === 'active' || subscription?.status === 'trialing'
    ? subscription.plan
    : 'free';
}

export function isPaid(subscription: Standing): boolean {
  return planInForce(subscription) !== 'free';
}

export function limitsOf(plan: PlanId, planLimits: PlanLimits | undefined): Limits {
  return planLimits?.[plan] ?? PLANS[plan].limits;
}

export function limitsInForce(subscription: Standing, planLimits?: PlanLimits): Limits {
  return subscription?.shopAllowance?.limits ?? limitsOf(planInForce(subscription), planLimits);
}

export function hasQuotes(subscription: Standing): boolean {
  return subscription?.shopAllowance?.hasQuotes ?? isPaid(subscription);
}

/** Infinity if unlimited. Never below 0, though two devices that were offline can together pass a limit. */
export function remaining(limit: number, used: number): number {
  return limit === UNLIMITED ? Number.POSITIVE_INFINITY : Math.max(0, limit - used);
}

/** Her plan, and how much of it is left this month. */
export interface Allowance {
  plan: PlanId;
  isPaid: boolean;
  /** A boutique's, which no upgrade changes. */
  isShop: boolean;
  hasQuotes: boolean;
  limits: Record<Use, number>;
  used: Record<Use, number>;
  left: Record<Use, number>;
}

export function allowanceOf(
  subscription: Standing,
  used: Record<Use, number>,
  planLimits?: PlanLimits,
): Allowance {
  const limits = limitsInForce(subscription, planLimits);
  const left = { ...used };
  for (const use of Object.keys(used) as Use[]) left[use] = remaining(limits[use], used[use]);
  return {
    plan: planInForce(subscription),
    isPaid: isPaid(subscription),
    isShop: Boolean(subscription?.shopAllowance),
    hasQuotes: hasQuotes(subscription),
    limits,
    used,
    left,
  };
}
