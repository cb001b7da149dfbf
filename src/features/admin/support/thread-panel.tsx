import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { TOPIC_LABELS } from '../../../domain/messages/thread.ts';
import { PLANS } from '../../../domain/plans.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { StaffConversation } from './staff-conversation.tsx';
import { ThreadState } from './thread-state.tsx';
import { useTranscript } from './use-transcript.ts';

export function ThreadPanel({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const thread = useTranscript(id).data?.pages[0]?.thread;
  const about = thread && [thread.name, thread.email, PLANS[thread.plan].label, TOPIC_LABELS[thread.topic]];
  return (
    <Dialog
      place="wide"
      title={thread?.subject ?? 'Conversation'}
      description={about?.filter(Boolean).join(' · ')}
      onClose={onClose}
    >
      <div className="my-2 flex min-h-11 items-center justify-between gap-4">
        {thread && <ThreadState thread={thread} />}
        {thread?.orderId && (
          <Link to="/admin/orders" search={{ open: thread.orderId }} className={buttonClass('link')}>
            Open the order
          </Link>
        )}
      </div>
      <StaffConversation threadId={id} />
    </Dialog>
  );
}
