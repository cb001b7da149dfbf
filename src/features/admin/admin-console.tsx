import { Link, useMatches } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { plainPath } from '../../domain/metadata/pages.ts';
import { StaffData } from '../../workbench/admin/staff-data.tsx';
import { SECTIONS } from './sections.ts';
import { LiveThreads } from './support/live-threads.tsx';
import { UnsentNotice } from './support/unsent-notice.tsx';

/** On a phone the row scrolls, and the open section may be past its edge. */
function reveal(label: HTMLElement | null): void {
  label?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** The offline precache leaves this file out by its name. */
export function AdminConsole(): ReactElement {
  const path = useMatches({ select: (matches) => plainPath(matches.at(-1)?.pathname ?? '') });
  const Screen = SECTIONS.find(({ to }) => to === path)?.Screen;
  return (
    <StaffData>
      <LiveThreads>
        <div className="page flex-1 gap-12 pb-16 lg:grid lg:grid-cols-[11rem_minmax(0,1fr)]">
          <nav aria-label="Admin" className="border-rule max-lg:border-b lg:border-r lg:pt-12">
            <p className="eyebrow mb-4 text-accent max-lg:hidden">Admin</p>
            <ul className="flex gap-x-7 [scrollbar-width:none] max-lg:overflow-x-auto lg:flex-col">
              {SECTIONS.map(({ label, to, Count }) => (
                <li key={to} className="shrink-0">
                  <Link
                    to={to}
                    activeOptions={{ exact: true, includeSearch: false }}
                    className="flex min-h-12 min-w-11 items-center border-transparent font-display text-xl text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink max-lg:border-b lg:border-r-2"
                  >
                    <span ref={to === path ? reveal : undefined}>{label}</span>
                    {Count && <Count />}
                  </Link>
                </li>
              ))}
            </ul>
          </nav>
          <div>
            <UnsentNotice />
            {Screen && <Screen />}
          </div>
        </div>
      </LiveThreads>
    </StaffData>
  );
}
