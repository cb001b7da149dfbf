import type { ReactElement, ReactNode } from 'react';

interface PageHeadingProps {
  eyebrow?: string;
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
}

export function PageHeading({ eyebrow, title, lead, actions }: PageHeadingProps): ReactElement {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-5 pt-8 pb-7 md:pt-12 md:pb-10">
      <div className="min-w-0">
        {eyebrow && <p className="eyebrow mb-3 truncate text-accent">{eyebrow}</p>}
        <h1 tabIndex={-1} className="headline text-4xl wrap-anywhere md:text-6xl">
          {title}
        </h1>
        {lead && <p className="mt-3 max-w-xl leading-relaxed text-pretty wrap-anywhere text-muted">{lead}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2.5">{actions}</div>}
    </div>
  );
}
