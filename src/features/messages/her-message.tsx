import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import type { SyncStatus } from '../../local/hooks/use-sync-status.ts';
import type { HerMessage } from '../../local/store/threads.ts';
import { dayAndTime } from '../../ui/format.ts';
import { useOnline } from '../../ui/use-online.ts';
import { attempt } from '../../workbench/attempt.ts';
import { Bubble } from '../../workbench/messages/message-log.tsx';
import { HerPicture } from './her-picture.tsx';

export function HerBubble({ message, sync }: { message: HerMessage; sync: SyncStatus }): ReactElement {
  const { id, by, text, pictures, sentAt, refusal } = message;
  const { status } = useSession();
  const online = useOnline();
  const queued = sync.items.find((item) => item.id === id);

  function whereItIs(): string {
    if (sentAt !== null) return dayAndTime.format(sentAt);
    if (refusal) return 'Not sent';
    if (status === 'expired') return 'Waiting until you sign in again';
    return online && sync.reachable ? 'Sending…' : 'Waiting for a connection';
  }

  const refused =
    queued && refusal
      ? {
          reason: refusal,
          onRetry: () => attempt(sync.retry(queued)),
          onDiscard: () => attempt(sync.discard(queued)),
        }
      : undefined;
  return (
    <Bubble
      isOwn={by === 'bride'}
      author={by === 'bride' ? 'You' : 'The atelier'}
      note={whereItIs()}
      text={text}
      refused={refused}
      pictures={pictures.map(({ hash }, index) => (
        <HerPicture key={hash} hash={hash} name={`Picture ${index + 1}`} />
      ))}
    />
  );
}
