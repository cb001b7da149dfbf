import type { ReactElement } from 'react';
import { isOnStripe } from '../../domain/billing.ts';
import type { CreditReason } from '../../domain/documents/statement.ts';
import { formatMoney } from '../../domain/money.ts';
import { applyCreditsToRenewal } from '../../local/api/billing-api.ts';
import type { Billing } from '../../local/store/usage.ts';
import { day } from '../../ui/format.ts';
import { BillingButton } from './billing-button.tsx';

const REASONS: Record<CreditReason, string> = {
  granted: 'From the studio',
  checkout: 'Used at checkout',
  renewal: 'Put towards your renewal',
  returned: 'Returned to you',
};

const dollars = (cents: number): string => formatMoney({ amount: cents, currency: 'USD' });

export function Credits({ subscription, statement }: Billing): ReactElement {
  const { creditCents, credits } = statement;
  const renews = isOnStripe(subscription) && !subscription?.isEnding;
  return (
    <section aria-labelledby="credits" className="text-sm">
      <div className="headline flex justify-between gap-6 border-b border-rule pb-4 text-3xl md:text-4xl">
        <h2 id="credits">Credit</h2>
        <p>{dollars(creditCents)}</p>
      </div>
      <p className="my-5 leading-relaxed text-muted">
        Credit from the studio is kept in US dollars, and comes off a plan{' '}
        {renews ? 'when it renews' : 'at checkout'}.
      </p>
      {renews && creditCents > 0 && (
        <BillingButton
          look="outline"
          request={applyCreditsToRenewal}
          done="Credit applied to your next renewal"
          failed="Unable to apply credits at this time"
        >
          Apply to next renewal
        </BillingButton>
      )}
      <ul className="mt-2">
        {credits.map(({ id, cents, reason, note, createdAt }) => (
          <li key={id} className="flex justify-between gap-6 border-b border-rule py-3">
            <div className="min-w-0 wrap-anywhere">
              <p>{REASONS[reason]}</p>
              <p className="mt-1 text-muted">{[day.format(createdAt), note].filter(Boolean).join(' · ')}</p>
            </div>
            <p className="shrink-0">{dollars(cents)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
