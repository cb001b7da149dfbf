import type { ReactElement } from 'react';
import { formatMoney } from '../../../domain/money.ts';
import { INSTALMENT_LABELS } from '../../../domain/orders/labels.ts';
import type { Order } from '../../../domain/orders/order.ts';
import { priceRows, totalsOf } from '../../../domain/orders/totals.ts';
import { Sums } from '../../../workbench/orders/sums.tsx';
import { Section } from './record-parts.tsx';

export function OrderSums({ order }: { order: Order }): ReactElement {
  const { answer, discounts, payments, kept } = order;
  const { currency } = answer;
  const { total, paid, refunded, outstanding, owedBack } = totalsOf(order);
  const after = [
    { label: 'Paid', amount: paid },
    { label: 'Still to pay', amount: outstanding },
    { label: 'Kept for work done', amount: kept },
    { label: 'Refunded', amount: refunded },
    { label: 'Owed to her', amount: owedBack },
  ].filter(({ amount }) => amount > 0);
  return (
    <>
      <Section title="Price">
        <Sums currency={currency} rows={priceRows(answer, discounts)} total={total} after={after} />
      </Section>
      {payments.length > 0 && (
        <Section title="Payments">
          <ul className="space-y-2 text-sm">
            {payments.map(({ id, number, instalment, provider, status, amount }) => (
              <li key={id}>
                {INSTALMENT_LABELS[instalment]} of {formatMoney({ amount, currency })}, {status}
                <span className="block text-xs text-muted">
                  {number} · {provider === 'stripe' ? 'Stripe' : 'By hand'}
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
