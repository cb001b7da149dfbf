import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useOrders } from '../../local/hooks/use-orders.ts';
import { useUnreadMessages } from '../../local/hooks/use-threads.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { UnreadBadge } from '../../workbench/messages/unread-badge.tsx';
import { OrderView } from '../../workbench/orders/order/order-view.tsx';
import { Absent } from './absent.tsx';

export function OrderPage({ orderId, returned }: { orderId: string; returned?: string }): ReactElement {
  const orders = useOrders();
  const { byOrder } = useUnreadMessages();
  const order = orders?.find(({ id }) => id === orderId);
  if (!order) return orders ? <Absent noun="order" /> : <PageLoading />;
  const messages = (
    <Link to="/dashboard/orders/$orderId/messages" params={{ orderId }} className={buttonClass('outline')}>
      Messages <UnreadBadge count={byOrder[orderId] ?? 0} />
    </Link>
  );
  return (
    <>
      <PageHeading eyebrow={`Order ${order.number}`} title={order.design.title} actions={messages} />
      <OrderView key={orderId} order={order} returned={returned} />
    </>
  );
}
