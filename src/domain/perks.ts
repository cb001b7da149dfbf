import type { PlanId } from './plans.ts';

/** Features that Premium has first. Taking one off this list opens it to everyone. */
const EARLY_ACCESS: readonly NewFeature[] = ['fabric-study'];

export type NewFeature = 'fabric-study';

export function isEarlyAccess(feature: NewFeature): boolean {
  return EARLY_ACCESS.includes(feature);
}

export function hasFeature(plan: PlanId, feature: NewFeature): boolean {
  return plan === 'premium_19_90' || !isEarlyAccess(feature);
}

export function hasShareAnalytics(plan: PlanId): boolean {
  return plan === 'premium_19_90';
}
