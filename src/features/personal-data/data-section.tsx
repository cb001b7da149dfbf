import { type ReactElement, type ReactNode, useId } from 'react';

interface DataSectionProps {
  title: string;
  summary: string;
  children: ReactNode;
}

export function DataSection({ title, summary, children }: DataSectionProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="mt-12 max-w-2xl border-t border-rule pt-8">
      <h2 id={id} className="headline text-3xl">
        {title}
      </h2>
      <p className="mt-3 mb-5 text-sm leading-relaxed text-muted">{summary}</p>
      {children}
    </section>
  );
}

/** What a deletion will do, said before she confirms it. */
export function Consequences({ lines }: { lines: (string | false)[] }): ReactElement {
  return (
    <ul className="mt-5 list-disc space-y-2 pl-5 text-sm leading-relaxed marker:text-accent">
      {lines.map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
}
