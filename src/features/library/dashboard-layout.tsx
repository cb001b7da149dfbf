import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { SignedInOnly } from './signed-in-only.tsx';

const SECTIONS = [
  { label: 'Overview', to: '/dashboard' },
  { label: 'Designs', to: '/dashboard/designs' },
  { label: 'Favorites', to: '/dashboard/favorites' },
  { label: 'Compare', to: '/dashboard/compare' },
  { label: 'Trusted circle', to: '/dashboard/trusted-circle' },
  { label: 'Measurements', to: '/dashboard/measurements' },
  { label: 'Billing', to: '/dashboard/billing' },
  { label: 'Profile', to: '/dashboard/profile' },
  { label: 'Account', to: '/account' },
] as const;

/** On a phone the row scrolls, and the open section may be past its edge. */
function centre(label: HTMLElement | null): void {
  const row = label?.closest('ul');
  if (label && row) row.scrollLeft = label.offsetLeft - (row.clientWidth - label.offsetWidth) / 2;
}

export function DashboardLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <SignedInOnly>
      <nav aria-label="Dashboard" className="border-b border-rule">
        <ul className="page relative flex gap-7 overflow-x-auto [scrollbar-width:none] max-md:mask-r-from-[calc(100%-2.5rem)] max-md:pr-10 md:gap-10">
          {SECTIONS.map(({ label, to }) => (
            <li key={to} className="shrink-0">
              <Link
                to={to}
                activeOptions={{ exact: true, includeSearch: false }}
                className="flex min-h-12 items-center border-b border-transparent font-display text-xl text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
              >
                {({ isActive }) => <span ref={isActive ? centre : undefined}>{label}</span>}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
      <div className="page flex flex-1 flex-col pb-16 md:pb-24">{children}</div>
    </SignedInOnly>
  );
}
