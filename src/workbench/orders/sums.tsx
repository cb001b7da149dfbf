import type { ReactElement } from 'react';
import { type Currency, formatMoney } from '../../domain/money.ts';
import type { PriceRow } from '../../domain/orders/totals.ts';

interface SumsProps {
  currency: Currency;
  rows: PriceRow[];
  total: number;
  /** Beneath the total, such as the deposit. */
  after: PriceRow[];
}

export function Sums({ currency, rows, total, after }: SumsProps): ReactElement {
  const row = ({ label, amount }: PriceRow, key: number, look: string): ReactElement => (
    <div key={key} className={`flex justify-between gap-6 py-1.5 ${look}`}>
      <dt className="min-w-0 wrap-anywhere">{label}</dt>
      <dd className="shrink-0 tabular-nums">{formatMoney({ amount, currency })}</dd>
    </div>
  );
  return (
    <dl className="text-sm">
      {rows.map((each, index) => row(each, index, ''))}
      {row({ label: 'Total', amount: total }, -1, 'mt-1 border-t border-edge pt-2.5 font-medium')}
      {after.map((each, index) => row(each, index, 'text-muted'))}
    </dl>
  );
}
