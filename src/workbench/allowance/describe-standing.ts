import type { Subscription } from '../../domain/documents/subscription.ts';
import { PLANS } from '../../domain/plans.ts';
import { day } from '../../ui/format.ts';

/** What happens to her plan next, and when. There is nothing to say of the free one. */
export function describeStanding(subscription: Subscription | null): string | undefined {
  if (!subscription || subscription.plan === 'free') return undefined;
  const { plan, status, provider, isEnding, currentPeriodEnd } = subscription;
  const { label } = PLANS[plan];
  if (status === 'past_due') return `${label} is paused until it is paid for.`;
  if (status === 'canceled') return `Your time on ${label} has ended. Everything you made is still yours.`;
  if (currentPeriodEnd === null) return undefined;

  const date = day.format(currentPeriodEnd);
  if (isEnding) return `You have cancelled. ${label} is yours until ${date}, and nothing more is charged.`;
  if (provider === 'stripe') {
    return status === 'trialing'
      ? `Your free trial ends on ${date}. Your card is then charged each month, until you cancel.`
      : `${label} renews on ${date}.`;
  }
  return status === 'trialing'
    ? `Your free trial ends on ${date}. Nothing is charged: you return to Free unless you keep ${label}.`
    : `${label} is yours until ${date}. It does not renew by itself.`;
}
