import { createFileRoute } from '@tanstack/react-router';
import { BillingPage } from '../features/library/billing-page.tsx';

export const Route = createFileRoute('/dashboard/billing')({ component: BillingPage });
