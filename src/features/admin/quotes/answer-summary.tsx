import type { ReactElement } from 'react';
import type { Suggestion } from '../../../domain/api/admin-orders.ts';
import { formatMoney } from '../../../domain/money.ts';
import { lateWarning } from '../../../domain/orders/dates.ts';
import type { Quote, Terms } from '../../../domain/orders/quote.ts';
import { priceOf } from '../../../domain/orders/totals.ts';
import { isDay } from '../../../domain/pricing/timing.ts';
import { Notice } from '../../../ui/notice.tsx';

interface AnswerSummaryProps {
  quote: Quote;
  terms: Terms;
  suggestion: Suggestion;
}

/** The total as it is typed, and where the answer misses her budget or her date. */
export function AnswerSummary({
  quote,
  terms,
  suggestion: { rate, fittingDays },
}: AnswerSummaryProps): ReactElement {
  const { currency, budget, eventDate } = quote;
  const { deliveryDate } = terms;
  const { total, deposit } = priceOf(terms);
  const money = (amount: number): string => formatMoney({ amount, currency });
  const late = isDay(deliveryDate) && lateWarning({ deliveryDate, eventDate, fittingDays });
  const facts = [
    `Deposit ${money(deposit)}. Any offer of hers comes off when she accepts.`,
    budget !== null && total > budget && `This is ${money(total - budget)} over her budget.`,
    currency !== 'USD' && `Fixed at ${rate.perUsd} ${currency} to the US dollar, the rate of ${rate.date}.`,
  ];
  return (
    <>
      <div className="border-t border-edge pt-4">
        <p aria-live="polite" className="headline flex justify-between text-3xl">
          Total <span>{money(total)}</span>
        </p>
        <p className="mt-2 text-sm text-muted">{facts.filter(Boolean).join(' ')}</p>
      </div>
      {late && <Notice tone="note">{late} She is warned before she pays.</Notice>}
    </>
  );
}
