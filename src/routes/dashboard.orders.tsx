import { createFileRoute } from '@tanstack/react-router';
import { OrdersPage } from '../features/library/enquiry-pages.tsx';

export const Route = createFileRoute('/dashboard/orders')({ component: OrdersPage });
