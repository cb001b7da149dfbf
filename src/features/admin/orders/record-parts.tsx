import type { ReactElement, ReactNode } from 'react';
import { type Currency, formatMoney } from '../../../domain/money.ts';
import { type Address, addressLines, type TimelineEntry } from '../../../domain/orders/parts.ts';
import type { PriceRow } from '../../../domain/orders/totals.ts';
import { When } from '../../../workbench/admin/cells.tsx';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="mt-8">
      <h3 className="eyebrow mb-3 text-accent">{title}</h3>
      {children}
    </section>
  );
}

export function Words({ children }: { children: string }): ReactElement {
  return <p className="text-sm leading-relaxed whitespace-pre-line wrap-anywhere empty:hidden">{children}</p>;
}

export function AddressBlock({ address }: { address: Address }): ReactElement {
  return <span className="whitespace-pre-line">{addressLines(address).join('\n')}</span>;
}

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

const BY = { bride: 'her', staff: 'staff', system: '' } as const;

export function History({ timeline }: { timeline: TimelineEntry[] }): ReactElement {
  return (
    <Section title="History">
      <ol className="space-y-4 border-l border-rule pl-4">
        {timeline.toReversed().map(({ id, at, by, title, note }) => (
          <li key={id}>
            <p className="text-sm font-medium">{title}</p>
            <p className="text-xs text-muted">
              <When at={at} exact />
              {BY[by] && `, by ${BY[by]}`}
            </p>
            <Words>{note}</Words>
          </li>
        ))}
      </ol>
    </Section>
  );
}
