import { useLocation } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { useGoTo } from '../../ui/go-to.ts';
import { Toaster } from '../../ui/toaster.tsx';
import { Bar } from './bar.tsx';
import { Footer } from './footer.tsx';
import { OfflineBanner } from './offline-banner.tsx';
import { SignOutDialog } from './sign-out-dialog.tsx';

interface AppShellProps {
  /** Shown above the bar. */
  banners: ReactNode;
  /** Shown in the bar, beside the account's menu. */
  indicator: ReactNode;
  children: ReactNode;
}

export function AppShell({ banners, indicator, children }: AppShellProps): ReactElement {
  const pathname = useLocation({ select: (location) => location.pathname });
  useGoTo();
  return (
    <div className="flex min-h-svh flex-col">
      <a
        href="#content"
        className={buttonClass('solid', 'fixed top-2 left-2 z-50 not-focus:-translate-y-20')}
      >
        Skip to content
      </a>
      <div role="status">
        <OfflineBanner />
        {banners}
      </div>
      <Bar overDark={pathname === '/'} indicator={indicator} />
      <main id="content" tabIndex={-1} className="flex flex-1 flex-col">
        {children}
      </main>
      <Footer pathname={pathname} />
      <SignOutDialog />
      <Toaster />
    </div>
  );
}
