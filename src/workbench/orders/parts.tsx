import { type ReactElement, type ReactNode, useId } from 'react';
import type { TimelineEntry } from '../../domain/orders/parts.ts';
import { dayAndTime } from '../../ui/format.ts';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="border-t border-rule pt-6">
      <h2 id={id} className="eyebrow mb-4 text-accent">
        {title}
      </h2>
      {children}
    </section>
  );
}

interface StepCardProps {
  title: string;
  /** Whether it waits on her. */
  isHers?: boolean;
  lead?: ReactNode;
  children?: ReactNode;
}

/** Where a quote or order stands, with the one thing to do next. */
export function StepCard({ title, isHers = false, lead, children }: StepCardProps): ReactElement {
  return (
    <section
      aria-label="Next step"
      className={`border bg-card p-6 md:p-9 ${isHers ? 'border-ink' : 'border-rule'}`}
    >
      <p className="eyebrow text-accent">{isHers ? 'Your next step' : 'Where it stands'}</p>
      <h2 className="headline mt-3 text-3xl md:text-4xl">{title}</h2>
      {lead && <p className="mt-3 text-sm leading-relaxed text-pretty wrap-anywhere text-muted">{lead}</p>}
      <div className="mt-6 grid grid-cols-1 gap-4 empty:hidden">{children}</div>
    </section>
  );
}

/** Something that she or the atelier wrote. */
export function Words({ children }: { children: string | undefined }): ReactElement | null {
  if (!children) return null;
  return (
    <p className="border-l border-edge pl-4 text-sm leading-relaxed whitespace-pre-line wrap-anywhere">
      {children}
    </p>
  );
}

/** Those with no value are left out. */
export function Facts({ facts }: { facts: Record<string, string | null | undefined | false> }): ReactElement {
  return (
    <dl className="space-y-2.5 text-sm">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="grid grid-cols-[7.5rem_1fr] gap-4">
            <dt className="text-muted">{label}</dt>
            <dd className="whitespace-pre-line wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Timeline({ entries }: { entries: TimelineEntry[] }): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <Section title="Timeline">
      <ol className="ml-1 space-y-4 border-l border-rule text-sm">
        {entries.toReversed().map(({ id, at, title, note }) => (
          <li
            key={id}
            className="relative pl-5 before:absolute before:top-1.5 before:-left-1 before:size-[7px] before:rounded-full before:bg-edge first:before:bg-accent"
          >
            <p>{title}</p>
            <p className="text-xs text-muted">{dayAndTime.format(at)}</p>
            {note && <p className="mt-1 whitespace-pre-line wrap-anywhere text-muted">{note}</p>}
          </li>
        ))}
      </ol>
    </Section>
  );
}

interface GownLayoutProps {
  gown: ReactNode;
  /** On a phone it comes before the gown. */
  lead: ReactNode;
  children: ReactNode;
}

export function GownLayout({ gown, lead, children }: GownLayoutProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-8 md:grid-cols-2 md:grid-rows-[auto_1fr] lg:grid-cols-[clamp(22rem,66svh_-_4rem,45%)_minmax(0,44rem)] xl:gap-x-16">
      <div className="space-y-6 md:col-start-2">{lead}</div>
      <div className="md:sticky md:top-6 md:col-start-1 md:row-span-2 md:row-start-1 md:self-start">
        {gown}
      </div>
      <div className="space-y-8 md:col-start-2">{children}</div>
    </div>
  );
}
