import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';

<<<<<<< src/features/admin/today-screen.tsx

import { type Today, todaySchema } from '../../domain/api/admin-today.ts';

=======

import { ourTurnSchema } from '../../domain/api/admin-orders.ts';
import { waitingSchema } from '../../domain/api/admin-payments.ts';
import { countOf } from '../../ui/format.ts';

>>>>>>> /tmp/aid/theirs

import { PageHeading } from '../../ui/page-heading.tsx';
import { Loaded } from '../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../workbench/admin/staff-data.tsx';
import { useThreadCounts } from './support/live-threads.tsx';

export function TodayScreen(): ReactElement {
<<<<<<< src/features/admin/today-screen.tsx
  const query = useStaffQuery('/today', todaySchema);
  const isClear = query.data?.queues.every(({ count }) => count === 0);
=======
  const query = useStaffQuery('/waiting', waitingSchema);
  const threads = useThreadCounts();
  const ours = useStaffQuery('/our-turn', ourTurnSchema).data;
  const isClear =
    ours?.quotes === 0 &&
    ours.orders === 0 &&
    threads?.waiting === 0 &&
    query.data &&
    QUEUES.every(({ name }) => query.data[name] === 0);
>>>>>>> /tmp/aid/theirs
  return (
    <>
      <PageHeading title="Today" lead={isClear ? 'Nothing is waiting.' : 'What is waiting for you.'} />
      <Loaded query={query}>
<<<<<<< src/features/admin/today-screen.tsx
        {({ queues }) => (
          <div className="space-y-10">
            <Waiting queues={queues.filter(({ count }) => count > 0)} />
            <Clear queues={queues.filter(({ count }) => count === 0)} />
          </div>
=======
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
>>>>>>> /tmp/aid/theirs
        )}
      </Loaded>
    </>
  );
}

<<<<<<< src/features/admin/today-screen.tsx
function placeOf(address: string): { to: string; search: Record<string, string> } {
  const [to = '', query] = address.split('?');
  return { to, search: Object.fromEntries(new URLSearchParams(query)) };
}

function Waiting({ queues }: Today): ReactElement | null {
  if (queues.length === 0) return null;
  return (
    <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 xl:grid-cols-3">
      {queues.map(({ title, about, to, count }) => (
        <li key={title}>
          <Link
            {...placeOf(to)}
            className="block h-full items-center gap-4 border border-rule bg-card p-4 transition-colors hover:border-ink max-sm:flex sm:p-6"
          >
            <p className="headline min-w-12 text-4xl text-accent lining-nums sm:mb-4 sm:text-6xl">
              {count.toLocaleString('en-GB')}
            </p>
            <div>
              <h2 className="eyebrow">{title}</h2>
              <p className="mt-2 text-sm leading-relaxed text-muted">{about}</p>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Clear({ queues }: Today): ReactElement | null {
  if (queues.length === 0) return null;
  return (
    <section>
      <h2 className="eyebrow text-muted">Clear</h2>
      <ul className="mt-2 grid gap-x-4 sm:grid-cols-2 xl:grid-cols-3">
        {queues.map(({ title, to }) => (
          <li key={title} className="border-b border-rule">
            <Link
              {...placeOf(to)}
              className="flex min-h-11 items-center justify-between text-sm text-muted hover:text-ink"
            >
              {title} <span>0</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
=======
interface QueueCardProps 
  to: '/admin/quotes' | '/admin/orders' | '/admin/support' | '/admin/payments';
  view?: string;
  turn?: string;
  count: number;
  title: string;
  about: string;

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
>>>>>>> /tmp/aid/theirs
  );
}
