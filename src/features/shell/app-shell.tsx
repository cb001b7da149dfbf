import { Outlet, useLocation } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { Toaster } from '../../ui/toaster.tsx';
import { Bar } from './bar.tsx';
import { Footer } from './footer.tsx';
import { StatusBanner } from './status-banner.tsx';

export function AppShell(): ReactElement {
  const pathname = useLocation({ select: (location) => location.pathname });
  return (
    <div className="flex min-h-svh flex-col">
      <a
        href="#content"
        className={buttonClass('solid', 'fixed top-2 left-2 z-50 not-focus:-translate-y-20')}
      >
        Skip to content
      </a>
      <StatusBanner />
      <Bar overDark={pathname === '/'} />
      <main id="content" tabIndex={-1} className="flex flex-1 flex-col">
        <Outlet />
      </main>
      <Footer pathname={pathname} />
      <Toaster />
    </div>
  );
}
