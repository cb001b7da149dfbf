import { Link as RouteLink } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { hasShareAnalytics } from '../../domain/perks.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import type { Link } from '../../local/store/links.ts';
import { countOf } from '../../ui/format.ts';
import { reachByDesign, totalReach } from './reach.ts';
import { LinkedName, LinkedPicture } from './standings.tsx';

export function ShareAnalytics({ links, designs }: { links: Link[]; designs: Design[] }): ReactElement {
  const { plan } = useAllowance();
  if (!hasShareAnalytics(plan)) {
    return (
      <p className="text-sm leading-relaxed text-muted">
        Premium ranks your designs by views and votes, across all your links.{' '}
        <RouteLink to="/pricing" className="text-ink underline underline-offset-4">
          See the plans
        </RouteLink>
      </p>
    );
  }

  const ranked = reachByDesign(links);
  const mostViews = Math.max(1, ...ranked.map(({ views }) => views));
  return (
    <div className="max-w-2xl">
      <dl className="grid grid-cols-3 gap-6">
        {Object.entries(totalReach(links)).map(([noun, total]) => (
          <div key={noun}>
            <dt className="eyebrow text-muted">{noun}</dt>
            <dd className="headline mt-1 text-4xl lining-nums">{total}</dd>
          </div>
        ))}
      </dl>
      <ol className="mt-8 space-y-4 text-sm">
        {ranked.map(({ gown, views, votes, comments }) => (
          <li key={gown.designId} className="grid grid-cols-[3.5rem_minmax(0,1fr)] items-center gap-5">
            <LinkedPicture gown={gown} />
            <div>
              <LinkedName gown={gown} designs={designs} />
              <div aria-hidden className="h-1 bg-linen">
                <div className="h-full bg-accent" style={{ width: `${(views / mostViews) * 100}%` }} />
              </div>
              <p className="mt-2 text-muted">
                {countOf(views, 'view')} · {countOf(votes, 'vote')} · {countOf(comments, 'comment')}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
