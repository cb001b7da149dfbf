import type { Subscription } from '../../domain/documents/subscription.ts';
import { isPaid } from '../../domain/plans.ts';

/** A plan paid to the studio runs out unless she asks for another month. */
export function isRenewable(subscription: Subscription | null): boolean {
  return subscription?.provider === 'manual' && isPaid(subscription);
}
