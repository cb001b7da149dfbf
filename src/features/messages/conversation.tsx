import { type ReactElement, useState } from 'react';
import { useStore } from '../../local/hooks/use-store.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { useMessages } from '../../local/hooks/use-threads.ts';
import type { HerThread } from '../../local/store/threads.ts';
import { PageLoading } from '../../ui/spinner.tsx';
import { attempt } from '../../workbench/attempt.ts';
import { Composer } from '../../workbench/messages/composer.tsx';
import { MessageLog, NoMessages } from '../../workbench/messages/message-log.tsx';
import { ReportedGown } from '../../workbench/messages/reported-gown.tsx';
import { useMessageDraft } from '../../workbench/messages/use-message-draft.ts';
import { HerBubble } from './her-message.tsx';
import { HerPicture } from './her-picture.tsx';
import { writtenIn } from './written.ts';

const SHOWN_AT_A_TIME = 50;

interface ConversationProps {
  id: string;
  /** An order has none until someone writes. */
  thread: HerThread | undefined;
}

/** Give it its `id` as its key. */
export function Conversation({ id, thread }: ConversationProps): ReactElement {
  const store = useStore();
  const sync = useSyncStatus();
  const messages = useMessages(id);
  const draft = useMessageDraft(id);
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  if (!store || !sync || !messages || !draft) return <PageLoading />;

  const report = thread?.report;
  const isClosed = thread?.status === 'closed';
  return (
    <>
      {report && (
        <ReportedGown report={report}>
          {report.picture && <HerPicture hash={report.picture} name="The picture you reported" />}
        </ReportedGown>
      )}
      <MessageLog
        received={messages.filter(({ by }) => by === 'staff').length}
        read={thread?.readByBride ?? Number.POSITIVE_INFINITY}
        onSeen={(seen) => attempt(store.threads.markRead(id, seen))}
        lastId={messages.at(-1)?.id}
        onEarlier={messages.length > shown ? () => setShown(shown + SHOWN_AT_A_TIME) : undefined}
      >
        {messages.length === 0 && <NoMessages>Ask us anything about your gown.</NoMessages>}
        {messages.slice(-shown).map((message) => (
          <HerBubble key={message.id} message={message} sync={sync} />
        ))}
        {isClosed && (
          <p className="text-center text-sm text-muted">This conversation is closed. Replying reopens it.</p>
        )}
      </MessageLog>
      <Composer
        draft={draft}
        label="Your message"
        onSend={() => store.threads.send(id, writtenIn(draft), thread?.opening)}
      />
    </>
  );
}
