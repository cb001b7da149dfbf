import { monthOf } from '../../domain/documents/usage.ts';
import type { PlanId } from '../../domain/plans.ts';
import { getStore } from '../../local/store/current-store.ts';

/** Resolves to the way to stop. */
export async function watchPlan(onPlan: (plan: PlanId) => void): Promise<() => void> {
  const { usage } = await getStore();
  const subscription = usage
    .watchAllowance(monthOf(Date.now()))
    .subscribe({ next: ({ plan }) => onPlan(plan), error: console.warn });
  return () => subscription.unsubscribe();
}
