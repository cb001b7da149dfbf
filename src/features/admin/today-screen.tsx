import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ourTurnSchema } from '../../domain/api/admin-orders.ts';
import { waitingSchema } from '../../domain/api/admin-payments.ts';
import { countOf } from '../../ui/format.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { Loaded } from '../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../workbench/admin/staff-data.tsx';
import { useThreadCounts } from './support/live-threads.tsx';

const QUEUES = [
  {
    name: 'requests',
    view: undefined,
    title: 'Payments to confirm',
    about: 'Requests to pay by hand. Confirm each when its money arrives.',
  },
  {
    name: 'failedWebhooks',
    view: 'webhooks',
    title: 'Failed webhooks',
    about: 'News from Stripe that has not been applied to an account.',
  },
] as const;

export function TodayScreen(): ReactElement {
  const query = useStaffQuery('/waiting', waitingSchema);
  const threads = useThreadCounts();
  const ours = useStaffQuery('/our-turn', ourTurnSchema).data;
  const isClear =
    ours?.quotes === 0 &&
    ours.orders === 0 &&
    threads?.waiting === 0 &&
    query.data &&
    QUEUES.every(({ name }) => query.data[name] === 0);
  return (
    <>
      <PageHeading title="Today" lead={isClear ? 'Nothing is waiting.' : 'What is waiting for you.'} />
      <Loaded query={query}>
        {(waiting) => (
          <ul className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
            {ours && (
              <>
                <QueueCard
                  to="/admin/quotes"
                  count={ours.quotes}
                  title="Quotes to answer"
                  about="Requests, revisions and swatches."
                />
                <QueueCard
                  to="/admin/orders"
                  turn="staff"
                  count={ours.orders}
                  title="Orders to work"
                  about="Gowns being made, claims and refunds."
                />
              </>
            )}
            {threads && (
              <QueueCard
                to="/admin/support"
                count={threads.waiting}
                title="Conversations to answer"
                about={`On orders and in support. ${countOf(threads.unread, 'conversation')} unread.`}
              />
            )}
            {QUEUES.map(({ name, ...queue }) => (
              <QueueCard key={name} to="/admin/payments" count={waiting[name]} {...queue} />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

interface QueueCardProps {
  to: '/admin/quotes' | '/admin/orders' | '/admin/support' | '/admin/payments';
  view?: string;
  turn?: string;
  count: number;
  title: string;
  about: string;
}

function QueueCard({ to, view, turn, count, title, about }: QueueCardProps): ReactElement {
  return (
    <li>
      <Link
        to={to}
        search={{ view, turn }}
        className="block h-full border border-rule bg-card p-6 transition-colors hover:border-ink"
      >
        <p className={`headline text-6xl ${count > 0 ? 'text-accent' : 'text-muted'}`}>
          {count.toLocaleString('en-GB')}
        </p>
        <h2 className="eyebrow mt-4">{title}</h2>
        <p className="mt-2 text-sm leading-relaxed text-muted">{about}</p>
      </Link>
    </li>
  );
}
