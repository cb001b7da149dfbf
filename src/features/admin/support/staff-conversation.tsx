import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { newId } from '../../../domain/id.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import { PageLoading } from '../../../ui/spinner.tsx';
import { useOnline } from '../../../ui/use-online.ts';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { Composer } from '../../../workbench/messages/composer.tsx';
import { MessageLog, NoMessages } from '../../../workbench/messages/message-log.tsx';
import { ReportedGown } from '../../../workbench/messages/reported-gown.tsx';
import { useMessageDraft } from '../../../workbench/messages/use-message-draft.ts';
import { useReplyQueue } from './live-threads.tsx';
import { SentBubble, UnsentBubble } from './staff-messages.tsx';
import { StaffPictures } from './staff-pictures.tsx';
import { StatusButton } from './status-button.tsx';
import { useTranscript } from './use-transcript.ts';

const OFFLINE = 'The connection is lost. A reply is kept on this device, and sent when it returns.';

/** Give it its `threadId` as its key. */
export function StaffConversation({ threadId }: { threadId: string }): ReactElement {
  const query = useTranscript(threadId);
  const queue = useReplyQueue();
  const replies = useLatest(queue?.replies) ?? [];
  const draft = useMessageDraft(`reply:${threadId}`);
  const isCutOff = !useOnline() || query.isError;
  const reading = useMutation({
    mutationFn: (seen: number) => postAsStaff(`/threads/${threadId}/read`, { seen }),
    retry: 2,
  });

  const pages = query.data?.pages ?? [];
  const [latest] = pages;
  if (!latest) return <Loaded query={query}>{() => null}</Loaded>;
  if (!queue || !draft) return <PageLoading />;

  const { thread, report } = latest;
  const messages = pages.toReversed().flatMap((page) => page.messages);
  const unsent = replies.filter(
    (each) => each.threadId === threadId && !messages.some(({ id }) => id === each.id),
  );
  const lastId = (unsent.at(-1) ?? messages.at(-1))?.id;
  const { text, pictures } = draft;
  return (
    <>
      {report && (
        <ReportedGown report={report}>
          {report.picture && <StaffPictures threadId={threadId} messageId={null} count={1} areHers />}
        </ReportedGown>
      )}
      <MessageLog
        received={thread.fromBride}
        read={thread.readByStaff}
        onSeen={(seen) => reading.mutate(seen)}
        lastId={lastId}
        onEarlier={query.hasNextPage ? () => void query.fetchNextPage() : undefined}
      >
        {!lastId && <NoMessages>Nothing has been written yet.</NoMessages>}
        {messages.map((message) => (
          <SentBubble key={message.id} message={message} herName={thread.name} />
        ))}
        {unsent.map((reply) => (
          <UnsentBubble key={reply.id} reply={reply} queue={queue} />
        ))}
        {thread.status === 'closed' && (
          <p className="text-center text-sm text-muted">This conversation is closed.</p>
        )}
      </MessageLog>
      <Composer
        draft={draft}
        label="Your reply"
        hint={isCutOff ? OFFLINE : undefined}
        onSend={() => queue.add({ id: `message-${newId()}`, threadId, text, pictures, refusal: null })}
      />
      {messages.length > 0 && <StatusButton thread={thread} />}
    </>
  );
}
