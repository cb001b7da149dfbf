import type { ReactElement } from 'react';
import { lockedCurrency } from '../../domain/billing.ts';
import type { Subscription } from '../../domain/documents/subscription.ts';
import { explainLock } from '../../workbench/allowance/checkout-terms.ts';
import { useCurrency } from '../../workbench/currency/use-currency.ts';

export function CurrencyLock({ subscription }: { subscription: Subscription | null }): ReactElement | null {
  const shown = useCurrency().currency;
  const billed = lockedCurrency(subscription) ?? shown;
  if (billed === shown) return null;
  return <p className="mt-5 max-w-2xl text-sm leading-relaxed text-muted">{explainLock(billed, shown)}</p>;
}
