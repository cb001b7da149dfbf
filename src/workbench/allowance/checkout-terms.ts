import { isOnStripe, TRIAL_DAYS } from '../../domain/billing.ts';
import type { Provider } from '../../domain/documents/statement.ts';
import type { Subscription } from '../../domain/documents/subscription.ts';
import type { Currency } from '../../domain/money.ts';

export function explainLock(billed: Currency, shown: Currency): string {
  return `Your plan is billed in ${billed}, though you have prices shown in ${shown}. A plan keeps the currency it began in: to pay in another, let it end and start again.`;
}

/** What pressing the button commits her to. */
export function describeTerms(
  provider: Provider,
  subscription: Subscription | null,
  isTrial: boolean,
): string {
  if (provider === 'manual') {
    return isTrial
      ? `Your ${TRIAL_DAYS} days start at once, with no card. Nothing renews by itself: to keep the plan afterwards, you pay the studio directly.`
      : 'This studio takes no cards online. You send a request for one month, we show you how to pay, and the plan starts when our staff confirm your payment. Nothing renews by itself.';
  }
  if (isOnStripe(subscription))
    return 'Stripe shows what the change costs, and nothing changes until you confirm it there.';
  return isTrial
    ? `You give your card on Stripe's secure page, and pay nothing for ${TRIAL_DAYS} days. The plan then renews each month. Cancel any time.`
    : "You pay on Stripe's secure page. The plan renews each month. Cancel any time.";
}
