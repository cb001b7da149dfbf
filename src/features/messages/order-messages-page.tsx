import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { threadIdOf } from '../../domain/messages/thread.ts';
import { useOrders } from '../../local/hooks/use-orders.ts';
import { useThreads } from '../../local/hooks/use-threads.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { Conversation } from './conversation.tsx';
import { NotHere } from './not-here.tsx';

export function OrderMessagesPage({ orderId }: { orderId: string }): ReactElement {
  const orders = useOrders();
  const threads = useThreads();
  if (!orders || !threads) return <PageLoading />;
  const order = orders.find(({ id }) => id === orderId);
  if (!order) {
    const all = (
      <Link to="/dashboard/orders" className={buttonClass('outline')}>
        My Orders
      </Link>
    );
    return <NotHere noun="order" actions={all} />;
  }

  const id = threadIdOf(orderId);
  return (
    <div className="mx-auto w-full max-w-3xl">
      <PageHeading
        eyebrow={`${order.number} · ${order.design.title}`}
        title="Messages"
        actions={
          <Link to="/dashboard/orders/$orderId" params={{ orderId }} className={buttonClass('link')}>
            Back to the order
          </Link>
        }
      />
      <Conversation key={id} id={id} thread={threads.find((each) => each.id === id)} />
    </div>
  );
}
