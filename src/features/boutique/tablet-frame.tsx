import { CatchBoundary, Link } from '@tanstack/react-router';
import { KeyRound, Lock, Maximize } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useClient, useTablet } from '../../local/hooks/use-shop.ts';
import { buttonClass } from '../../ui/button.tsx';
import { useMediaQuery } from '../../ui/use-media-query.ts';
import { setAccess } from './lock/use-idle-lock.ts';

const LINK =
  'eyebrow flex min-h-11 min-w-11 items-center gap-2 whitespace-nowrap underline-offset-8 -outline-offset-2 hover:underline aria-[current=page]:underline';
const EXACT = { exact: true, includeSearch: false };

const STYLES = { label: 'House styles', to: '/boutique/styles' };
const CLIENT_LINKS = [
  { label: 'Studio', to: '/design' },
  { label: 'My gowns', to: '/dashboard/designs' },
  { label: 'Favorites', to: '/dashboard/favorites' },
  { label: 'Compare', to: '/dashboard/compare' },
  { label: 'Measurements', to: '/dashboard/measurements' },
  STYLES,
];
const STAFF_LINKS = [
  { label: 'Clients', to: '/boutique' },
  STYLES,
  { label: 'Settings', to: '/boutique/settings' },
];

interface TabletFrameProps {
  shopName: string;
  banners: ReactNode;
  indicator: ReactNode;
  children: ReactNode;
}

/** In place of the site's bar and footer. */
export function TabletFrame({ shopName, banners, indicator, children }: TabletFrameProps): ReactElement {
  const { access } = useTablet();
  const isStaff = access === 'staff';
  useNoAutofill();
  return (
    <div className="flex min-h-svh flex-col">
      <a
        href="#content"
        className={buttonClass('solid', 'fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden')}
      >
        Skip to content
      </a>
      <div role="status" className="print:hidden">
        {banners}
      </div>
      <header
        className={isStaff ? 'border-b border-rule bg-linen print:hidden' : 'on-dark bg-night print:hidden'}
      >
        <div className="page flex min-h-bar flex-wrap items-center gap-x-8">
          <p className="min-w-0 flex-1 truncate font-display text-2xl tracking-[0.08em] lg:max-w-64 lg:flex-initial">
            {shopName}
          </p>
          <nav
            aria-label={isStaff ? 'Staff' : 'Studio'}
            className="flex gap-6 overflow-x-auto [scrollbar-width:none] max-lg:order-last max-lg:w-full lg:flex-1"
          >
            {(isStaff ? STAFF_LINKS : CLIENT_LINKS).map(({ label, to }) => (
              <Link key={to} to={to} activeOptions={EXACT} className={`${LINK} shrink-0`}>
                {label}
              </Link>
            ))}
            {isStaff && (
              <CatchBoundary getResetKey={() => access} errorComponent={() => null}>
                <HerRecordLink />
              </CatchBoundary>
            )}
          </nav>
          <div className="flex items-center gap-1">
            <div key={access}>{indicator}</div>
            <FullScreenButton />
            {isStaff ? (
              <button type="button" onClick={() => setAccess('locked')} className={`${LINK} ml-2`}>
                <Lock aria-hidden strokeWidth={1.4} className="size-4" /> Lock
              </button>
            ) : (
              <Link to="/boutique/$section" params={{ section: 'client' }} className={`${LINK} ml-2`}>
                <KeyRound aria-hidden strokeWidth={1.4} className="size-4" /> Staff
              </Link>
            )}
          </div>
        </div>
      </header>
      <main id="content" tabIndex={-1} className="flex flex-1 flex-col">
        {children}
      </main>
    </div>
  );
}

function HerRecordLink(): ReactNode {
  const client = useClient();
  return (
    client && (
      <Link to="/boutique/$section" params={{ section: 'client' }} className={`${LINK} shrink-0 text-accent`}>
        <span className="max-w-56 truncate">{client.name}</span>
      </Link>
    )
  );
}

function FullScreenButton(): ReactNode {
  const isFilled = useMediaQuery('(display-mode: standalone), (display-mode: fullscreen)');
  if (isFilled || !document.fullscreenEnabled) return null;
  const fill = (): void => void document.documentElement.requestFullscreen().catch(() => undefined);
  return (
    <button type="button" aria-label="Full screen" onClick={fill} className="grid size-11 place-items-center">
      <Maximize aria-hidden strokeWidth={1.4} className="size-4" />
    </button>
  );
}

/** The browser would offer one client what the last one typed. This reaches every field, whoever draws it. */
function useNoAutofill(): void {
  useEffect(() => {
    function forbid({ target }: FocusEvent): void {
      if (target instanceof HTMLElement && target.matches('input, textarea, select'))
        target.setAttribute('autocomplete', 'off');
    }
    addEventListener('focusin', forbid, true);
    return () => removeEventListener('focusin', forbid, true);
  }, []);
}
