import { createFileRoute } from '@tanstack/react-router';
import { lazy, type ReactElement, Suspense } from 'react';
import { AdminGate } from '../features/admin-entry/admin-gate.tsx';
import { PageLoading } from '../ui/spinner.tsx';

export const Route = createFileRoute('/admin')({ component: AdminRoute });

const AdminConsole = lazy(async () => ({
  default: (await import('../features/admin/admin-console.tsx')).AdminConsole,
}));

function AdminRoute(): ReactElement {
  return (
    <Suspense fallback={<PageLoading />}>
      <AdminGate>{(adminId) => <AdminConsole key={adminId} />}</AdminGate>
    </Suspense>
  );
}
