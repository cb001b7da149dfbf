import type { ReactElement } from 'react';
import { type StaffThread, staffThreadSchema } from '../../../domain/api/admin-threads.ts';
import { TOPIC_LABELS } from '../../../domain/messages/thread.ts';
import { PLANS } from '../../../domain/plans.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { type Filter, useList } from '../../../workbench/admin/use-list.ts';
import { UnreadBadge } from '../../../workbench/messages/unread-badge.tsx';
import { ThreadPanel } from './thread-panel.tsx';
import { ThreadState } from './thread-state.tsx';

const FILTERS: Filter[] = [
  {
    name: 'view',
    label: 'Show',
    choices: { waiting: 'Waiting', unread: 'Unread', answered: 'Answered', closed: 'Closed', all: 'All' },
  },
  { name: 'about', label: 'About', choices: { all: 'Anything', support: 'Support', orders: 'Orders' } },
];

function Summary({ thread }: { thread: StaffThread }): ReactElement {
  return (
    <span className="min-w-0">
      <span className="block font-medium">
        {thread.name} · {thread.subject}
        <UnreadBadge count={thread.fromBride - thread.readByStaff} />
      </span>{' '}
      <span className="line-clamp-1 text-muted">{thread.preview}</span>
    </span>
  );
}

export function SupportScreen(): ReactElement {
  const list = useList('/threads', staffThreadSchema, FILTERS);
  const isQueue = list.filters[0]?.value === 'waiting';
  const order = isQueue ? 'Premium first, then Pro, and the longest wait first.' : 'The latest first.';
  const { open } = list.params;
  return (
    <>
      <PageHeading title="Support" lead={order} />
      <ListView
        list={list}
        caption="Conversations"
        searchLabel="Search by name, email or words"
        empty={isQueue ? 'Nobody is waiting for an answer.' : 'There are no such conversations.'}
        order={isQueue ? 'soonest' : 'newest'}
        // The thread stays open while a reply takes it off the list.
        panel={() => null}
        columns={[
          { heading: 'Conversation', cell: (thread) => <Summary thread={thread} /> },
          { heading: 'Topic', cell: ({ topic }) => TOPIC_LABELS[topic] },
          { heading: 'Plan', cell: ({ plan }) => PLANS[plan].label },
          { heading: 'Status', cell: (thread) => <ThreadState thread={thread} /> },
        ]}
      />
      {open && <ThreadPanel key={open} id={open} onClose={() => list.replace({ open: undefined })} />}
    </>
  );
}
