import type { ReactElement, ReactNode } from 'react';
import { type Address, addressLines, type TimelineEntry } from '../../../domain/orders/parts.ts';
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
