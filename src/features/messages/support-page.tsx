import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { TOPIC_LABELS } from '../../domain/messages/thread.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { useThreads } from '../../local/hooks/use-threads.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { Conversation } from './conversation.tsx';
import { NewThread } from './new-thread.tsx';
import { NotHere } from './not-here.tsx';
import { ThreadList } from './thread-list.tsx';

const ALL_CONVERSATIONS = (
  <Link to="/dashboard/support" search={{}} className={buttonClass('link')}>
    All conversations
  </Link>
);

/** `open` is a thread's id, or 'new'. */
export function SupportPage({ open }: { open: string | undefined }): ReactElement {
  const store = useStore();
  const sync = useSyncStatus();
  const threads = useThreads()?.filter(({ orderId }) => !orderId);
  const navigate = useNavigate();
  if (!store || !threads) return <PageLoading />;

  if (open === 'new') {
    const show = (thread: string): void =>
      void navigate({ to: '/dashboard/support', search: { thread }, replace: true });
    return (
      <div className="mx-auto w-full max-w-3xl">
        <PageHeading eyebrow="Support" title="Write to Us" actions={ALL_CONVERSATIONS} />
        <NewThread store={store} onOpened={show} />
      </div>
    );
  }

  if (open) {
    const thread = threads.find(({ id }) => id === open);
    if (!thread) return <NotHere noun="conversation" actions={ALL_CONVERSATIONS} />;
    const topic = TOPIC_LABELS[thread.topic];
    const eyebrow = topic === thread.subject ? 'Support' : topic;
    return (
      <div className="mx-auto w-full max-w-3xl">
        <PageHeading eyebrow={eyebrow} title={thread.subject} actions={ALL_CONVERSATIONS} />
        <Conversation key={open} id={open} thread={thread} />
      </div>
    );
  }

  return (
    <div className="mx-auto w-full max-w-3xl">
      <PageHeading
        title="Support"
        lead="Ask about a design, your fit or your account. We answer here."
        actions={
          <Link to="/dashboard/support" search={{ thread: 'new' }} className={buttonClass('solid')}>
            Write to Us
          </Link>
        }
      />
      {threads.length > 0 ? (
        <ThreadList threads={threads} />
      ) : (
        <div className="border-t border-rule px-4 py-14 text-center">
          <p className="headline text-2xl text-muted">
            {sync?.caughtUp
              ? 'You have no conversations yet.'
              : 'No conversations have reached this device yet.'}
          </p>
          <Link to="/faq" className={buttonClass('link', 'mt-2')}>
            Read the FAQ
          </Link>
        </div>
      )}
    </div>
  );
}
