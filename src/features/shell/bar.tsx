import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Heart, Menu, Search, ShoppingBag, UserRound, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { Wordmark } from '../../ui/brand.tsx';
import { CurrencySelect } from '../../workbench/currency/currency-select.tsx';
import { Announcement } from './announcement.tsx';
import { BarMenu } from './bar-menu.tsx';
import type { PageFrame } from './page-frame.ts';
import { useSiteLinks } from './site-links.ts';
import { type BarTone, useBarTone } from './use-bar-tone.ts';

const LINK = 'eyebrow flex min-h-11 items-center whitespace-nowrap underline-offset-8 hover:underline';
const ICON_BUTTON = 'grid size-11 place-items-center';
const ICON = { 'aria-hidden': true, strokeWidth: 1.4, className: 'size-5' };

const TONES: Record<BarTone, string> = {
  clear: 'on-dark border-transparent noscript:bg-night',
  dark: 'on-dark border-transparent bg-night',
  light: 'border-rule bg-paper',
};

interface BarProps {
  frame: PageFrame;
  isAnnouncing: boolean;
  indicator: ReactNode;
  onSearch: () => void;
}

export function Bar({ frame, isAnnouncing, indicator, onSearch }: BarProps): ReactElement {
  const bar = useRef<HTMLElement>(null);
  const tone = useBarTone(bar, frame.bar);
  return (
    <header className={clsx('z-40 shrink-0', frame.isPublic ? 'sticky top-0 short:relative' : 'relative')}>
      {isAnnouncing && <Announcement />}
      <nav
        ref={bar}
        aria-label="Main"
        data-look={tone}
        className={clsx('h-bar border-b transition-[background-color,border-color]', TONES[tone])}
      >
        {frame.isLanding ? <LandingItems /> : <SiteItems indicator={indicator} onSearch={onSearch} />}
      </nav>
    </header>
  );
}

function LandingItems(): ReactElement {
  return (
    <div className="page flex h-full items-center gap-4 sm:gap-9 *:first:mr-auto">
      <Wordmark />
      <a href="#about" className={LINK}>
        About
      </a>
      <a href="#how" className={LINK}>
        How It Works
      </a>
    </div>
  );
}

/** Both layouts are in the HTML and CSS picks one, since the server doesn't know the screen. */
function SiteItems({ indicator, onSearch }: Pick<BarProps, 'indicator' | 'onSearch'>): ReactElement {
  return (
    <div className="page flex h-full items-center justify-between lg:grid lg:grid-cols-[1fr_auto_1fr] lg:gap-6">
      <div className="flex items-center gap-7 max-lg:hidden">
        <button
          type="button"
          aria-label="Search"
          aria-haspopup="dialog"
          aria-keyshortcuts="Control+K Meta+K"
          onClick={onSearch}
          className={`${ICON_BUTTON} -mx-3`}
        >
          <Search {...ICON} />
        </button>
        {useSiteLinks().map(({ label, ...target }) => (
          <Link key={label} {...target} activeOptions={{ exact: true, includeHash: true }} className={LINK}>
            {label}
          </Link>
        ))}
        <Link to="/gallery" className={`${LINK} max-xl:hidden`}>
          Gallery
        </Link>
      </div>
      <Wordmark />
      <div className="flex grow items-center justify-end gap-1">
        {indicator}
        <div className="flex items-center gap-1 max-lg:hidden">
          <CurrencySelect />
          <Link to="/dashboard/favorites" aria-label="My Favorites" className={ICON_BUTTON}>
            <Heart {...ICON} />
          </Link>
          <Link to="/dashboard/orders" aria-label="My Orders" className={ICON_BUTTON}>
            <ShoppingBag {...ICON} />
          </Link>
          <BarMenu menu="AccountMenu" label="Account" onSearch={onSearch}>
            <UserRound {...ICON} />
          </BarMenu>
        </div>
        <div className="lg:hidden">
          <BarMenu menu="MobileMenu" label="Menu" onSearch={onSearch}>
            <Menu {...ICON} className="group-aria-expanded:hidden" />
            <X {...ICON} className="hidden group-aria-expanded:block" />
          </BarMenu>
        </div>
      </div>
    </div>
  );
}
