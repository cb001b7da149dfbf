import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { OrderMessagesPage } from '../features/messages/order-messages-page.tsx';

export const Route = createFileRoute('/dashboard/orders_/$orderId/messages')({ component: MessagesRoute });

function MessagesRoute(): ReactElement {
  return <OrderMessagesPage orderId={Route.useParams().orderId} />;
}
