import type { ReactElement } from 'react';
import type { Transcript } from '../../../domain/api/admin-threads.ts';
import type { UnsentReply } from '../../../local/saved/message-drafts.ts';
import { useOnline } from '../../../ui/use-online.ts';
import { When } from '../../../workbench/admin/cells.tsx';
import { AttachmentImage } from '../../../workbench/messages/attachments.tsx';
import { Bubble, PICTURE_FRAME } from '../../../workbench/messages/message-log.tsx';
import type { ReplyQueue } from './reply-queue.ts';
import { StaffPictures } from './staff-pictures.tsx';

interface SentBubbleProps {
  message: Transcript['messages'][number];
  herName: string;
}

export function SentBubble({ message, herName }: SentBubbleProps): ReactElement {
  const { id, threadId, by, authorName, text, pictures, sentAt } = message;
  const isHers = by === 'bride';
  return (
    <Bubble
      isOwn={!isHers}
      author={isHers ? herName : (authorName ?? 'Staff')}
      note={<When at={sentAt} exact />}
      text={text}
      pictures={
        pictures.length > 0 && (
          <StaffPictures threadId={threadId} messageId={id} count={pictures.length} areHers={isHers} />
        )
      }
    />
  );
}

export function UnsentBubble({ reply, queue }: { reply: UnsentReply; queue: ReplyQueue }): ReactElement {
  const { id, text, pictures, refusal } = reply;
  const waiting = useOnline() ? 'Sending…' : 'Waiting for a connection';
  const choices = { onRetry: () => void queue.retry(id), onDiscard: () => void queue.remove(id) };
  return (
    <Bubble
      isOwn
      author="You"
      note={refusal ? 'Not sent' : waiting}
      text={text}
      refused={refusal ? { reason: refusal, ...choices } : undefined}
      pictures={pictures.map((picture, index) => (
        <span key={picture.hash} className={PICTURE_FRAME}>
          <AttachmentImage picture={picture} alt={`Attachment ${index + 1}`} />
        </span>
      ))}
    />
  );
}
