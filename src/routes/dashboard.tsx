import { createFileRoute, Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { DashboardLayout } from '../features/library/dashboard-layout.tsx';
import { pageClientId } from '../local/tablet/tablet-state.ts';

export const Route = createFileRoute('/dashboard')({ component: DashboardRoute });

function DashboardRoute(): ReactElement {
  // A boutique's frame has its own links, and the account's sections are not its client's.
  if (pageClientId() !== null) {
    return (
      <div className="page flex flex-1 flex-col pb-16">
        <Outlet />
      </div>
    );
  }
  return (
    <DashboardLayout>
      <Outlet />
    </DashboardLayout>
  );
}
