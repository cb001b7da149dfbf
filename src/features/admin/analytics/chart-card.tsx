import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';

interface ChartCardProps {
  title: string;
  figure?: string | undefined;
  note: string;
  isWide?: boolean;
  children?: ReactNode;
}

export function ChartCard({ title, figure, note, isWide, children }: ChartCardProps): ReactElement {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={clsx('min-w-0 border border-rule bg-card p-5 md:p-6', isWide && 'md:col-span-2')}
    >
      <h2 id={id} className="eyebrow">
        {title}
      </h2>
      {figure && <p className="headline mt-3 text-5xl lining-nums">{figure}</p>}
      <p className="mt-2 text-sm leading-relaxed text-muted">{note}</p>
      {children}
    </section>
  );
}
