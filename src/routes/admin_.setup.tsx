import { createFileRoute } from '@tanstack/react-router';
import { FirstAdminPage } from '../features/admin-entry/first-admin-page.tsx';

export const Route = createFileRoute('/admin_/setup')({ component: FirstAdminPage });
