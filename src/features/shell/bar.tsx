import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Wordmark } from '../../ui/brand.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { AccountMenu } from './account-menu.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { useSiteLinks } from './site-links.ts';

export function Bar({ overDark, indicator }: { overDark: boolean; indicator: ReactNode }): ReactElement {
  const links = useSiteLinks();
  const isPhone = useIsPhone();
  return (
    <header className={clsx('relative z-40 h-bar shrink-0', overDark ? 'on-dark' : 'border-b border-rule')}>
      <nav aria-label="Main" className="page flex h-full items-center md:gap-6 lg:gap-9 *:first:mr-auto">
        <Wordmark />
        {!isPhone &&
          links.map(({ label, ...target }) => (
            <Link
              key={label}
              {...target}
              activeOptions={{ includeHash: true, includeSearch: false }}
              className="eyebrow flex min-h-11 items-center underline-offset-8 hover:underline aria-[current=page]:underline"
            >
              {label}
            </Link>
          ))}
        <div className="flex items-center gap-1 md:gap-2">
          {indicator}
          {!isPhone && (
            <Link
              to="/dashboard/favorites"
              aria-label="My Favorites"
              className="grid size-11 place-items-center"
            >
              <Heart aria-hidden strokeWidth={1.4} className="size-5" />
            </Link>
          )}
          {isPhone ? <MobileMenu /> : <AccountMenu />}
        </div>
      </nav>
    </header>
  );
}
