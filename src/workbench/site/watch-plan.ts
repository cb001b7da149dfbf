import type { Subscription } from '../../domain/documents/subscription.ts';
import { getStore } from '../../local/store/current-store.ts';

/** Resolves to the way to stop. */
export async function watchPlan(onChange: (subscription: Subscription | null) => void): Promise<() => void> {
  const { usage } = await getStore();
  const watching = usage.watchSubscription().subscribe({ next: onChange, error: console.warn });
  return () => watching.unsubscribe();
}
