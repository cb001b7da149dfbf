import { createFileRoute, Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { DashboardLayout } from '../features/library/dashboard-layout.tsx';

export const Route = createFileRoute('/dashboard')({ component: DashboardRoute });

function DashboardRoute(): ReactElement {
  return (
    <DashboardLayout>
      <Outlet />
    </DashboardLayout>
  );
}
