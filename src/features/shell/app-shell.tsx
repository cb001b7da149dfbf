import { useRouteContext, useRouterState } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { tagPageView } from '../../local/site-analytics.ts';
import { BrandName } from '../../ui/brand.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { useGoTo } from '../../ui/go-to.ts';
import { Bar } from './bar.tsx';
import { FullFooter, MiniFooter } from './footer.tsx';
import { LockedBanner } from './locked-banner.tsx';
import { OfflineBanner } from './offline-banner.tsx';
import { frameOf } from './page-frame.ts';
import { useHead } from './use-head.ts';

/** The full footer starts below it, so a page that arrives late pushes nothing that is on show. */
const FIRST_SCREEN = 'min-h-[calc(100svh-var(--spacing-bar)-var(--announcement))]';

interface AppShellProps {
  /** Shown above the bar. */
  banners: ReactNode;
  /** Shown in the bar, beside the account's menu. */
  indicator: ReactNode;
  onSearch: () => void;
  children: ReactNode;
}

/** The page on show. The address changes sooner, while the next page's code is still on its way. */
function useShownPath(): string {
  return useRouterState({
    select: ({ matches, location }) =>
      matches[0]?._notFound ? location.pathname : (matches.at(-1)?.pathname ?? location.pathname),
  });
}

export function AppShell({ banners, indicator, onSearch, children }: AppShellProps): ReactElement {
  const pathname = useShownPath();
  const frame = frameOf(pathname, useRouteContext({ from: '__root__' }).opensOnLanding);
  const { brand, announcement } = useSiteSettings();
  const isAnnouncing = frame.isPublic && announcement !== '';
  useGoTo();
  useHead(pathname);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page shown is one view
  useEffect(() => tagPageView(), [pathname]);
  // Until now a page from the server could be read, but its buttons did nothing.
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);

  return (
    <BrandName value={brand.name}>
      <div className={clsx('flex min-h-svh flex-col', isAnnouncing && '[--announcement:2rem]')}>
        <a
          href="#content"
          className={buttonClass('solid', 'fixed top-2 left-2 z-50 not-focus:-translate-y-20')}
        >
          Skip to content
        </a>
        <div role="status">
          <OfflineBanner />
          <LockedBanner />
          {banners}
        </div>
        <Bar frame={frame} isAnnouncing={isAnnouncing} indicator={indicator} onSearch={onSearch} />
        <main
          id="content"
          tabIndex={-1}
          className={clsx('flex flex-1 flex-col', frame.footer === 'full' && FIRST_SCREEN)}
        >
          {children}
        </main>
        {frame.footer === 'full' && <FullFooter />}
        {frame.footer === 'mini' && <MiniFooter />}
      </div>
    </BrandName>
  );
}
