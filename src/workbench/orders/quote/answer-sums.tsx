import type { ReactElement } from 'react';
import type { Discount } from '../../../domain/orders/order.ts';
import type { Answer } from '../../../domain/orders/quote.ts';
import { priceOf, priceRows } from '../../../domain/orders/totals.ts';
import { Sums } from '../sums.tsx';

export function AnswerSums({ answer, discounts }: { answer: Answer; discounts?: Discount[] }): ReactElement {
  const { total, deposit, balance } = priceOf(answer, discounts);
  const after = [
    { label: `Deposit, to begin (${answer.depositPercent}%)`, amount: deposit },
    { label: 'Balance, before it ships', amount: balance },
  ].filter(({ amount }) => amount > 0);
  return <Sums currency={answer.currency} rows={priceRows(answer, discounts)} total={total} after={after} />;
}
