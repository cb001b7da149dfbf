import type { ReactNode } from 'react';
import type { Analytics } from '../../../domain/api/admin-analytics.ts';
import { formatMoney } from '../../../domain/money.ts';
import { ChartCard } from './chart-card.tsx';
import { ColumnChart } from './column-chart.tsx';
import { sumOf } from './scale.ts';

/** A card for each currency, since their sums cannot be added. */
export function RevenueCards({ analytics }: { analytics: Analytics }): ReactNode {
  const { revenue } = analytics;
  if (revenue.length === 0)
    return <ChartCard title="Revenue" note="No money came in or went back in this period." isWide />;
  return revenue.map(({ currency, received, refunded }, place) => {
    const title = `Revenue in ${currency}`;
    const format = (amount: number): string => formatMoney({ amount, currency });
    const net = received.map((amount, index) => amount - (refunded[index] ?? 0));
    return (
      <ChartCard
        key={currency}
        title={title}
        figure={format(sumOf(net))}
        note={`${format(sumOf(received))} received, less ${format(sumOf(refunded))} refunded.`}
        isWide={place === 0 && revenue.length % 2 === 1}
      >
        <ColumnChart title={title} calendar={analytics} values={net} format={format} />
      </ChartCard>
    );
  });
}
