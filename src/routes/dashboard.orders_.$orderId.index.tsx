import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { OrderPage } from '../features/orders/order-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/orders_/$orderId/')({
  validateSearch: textParams('payment'),
  component: OrderRoute,
});

function OrderRoute(): ReactElement {
  return <OrderPage orderId={Route.useParams().orderId} returned={Route.useSearch().payment} />;
}
