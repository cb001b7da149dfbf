import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';

export function PageIndex({ pages }: { pages: { to: string; title: string; lead: string }[] }): ReactElement {
  return (
    <ul className="-my-5 divide-y divide-rule">
      {pages.map(({ to, title, lead }) => (
        <li key={to}>
          <Link to={to} className="group flex items-center justify-between gap-6 py-6">
            <span>
              <span className="headline block text-2xl group-hover:text-accent md:text-3xl">{title}</span>
              <span className="mt-2 block text-sm leading-relaxed text-muted">{lead}</span>
            </span>
            <ArrowRight aria-hidden className="size-4 shrink-0 text-accent" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
