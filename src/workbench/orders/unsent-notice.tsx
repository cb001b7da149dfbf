import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import type { Errand } from '../../local/store/errands.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { attempt } from '../attempt.ts';

/** What a request, reply or claim is waiting for, or why it was refused. */
export function UnsentNotice({ errand: { key, command, refusal } }: { errand: Errand }): ReactElement {
  const sync = useSyncStatus();
  const { status } = useSession();
  const online = useOnline();
  const [isDiscarding, setDiscarding] = useState(false);
  const noun = command.type === 'reply-to-quote' ? 'reply' : 'request';

  if (!refusal) {
    const kept = `Your ${noun} is saved on this device, and will be sent`;
    const isSending = online && sync?.reachable !== false;
    const whenOnline = isSending ? `Sending your ${noun}…` : `${kept} when you are back online.`;
    return (
      <Notice tone="note">{status === 'expired' ? `${kept} when you sign in again.` : whenOnline}</Notice>
    );
  }

  const item = sync?.items.find(({ id }) => id === key);
  const actions = sync && item && (
    <>
      {refusal.code === 'plan-required' && (
        <Link to="/pricing" className={buttonClass('solid')}>
          See the plans
        </Link>
      )}
      <Button look="outline" onClick={() => attempt(sync.retry(item))}>
        Try again
      </Button>
      <Button
        look="outline"
        onClick={() => (isDiscarding ? attempt(sync.discard(item)) : setDiscarding(true))}
      >
        {isDiscarding ? 'Discard for good' : 'Discard'}
      </Button>
    </>
  );
  return (
    <Notice tone="problem" title={`We couldn't take your ${noun}`} actions={actions}>
      {refusal.message}
    </Notice>
  );
}
