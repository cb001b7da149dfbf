import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useOnline } from '../../ui/use-online.ts';

interface TicketSentProps {
  ticketKey: string;
  onClose: () => void;
}

/** Thanks her, and says "received" only once the server has it. */
export function TicketSent({ ticketKey, onClose }: TicketSentProps): ReactElement {
  const sync = useSyncStatus();
  const { status } = useSession();
  const online = useOnline();
  const waiting = sync?.items.find(({ id }) => id === ticketKey);

  function whereItIs(): string {
    if (sync && !waiting) return "We've received your feedback";
    if (waiting?.refusal) return `We couldn't take your feedback. ${waiting.refusal}`;
    const kept = 'Your feedback is saved on this device, and will be sent';
    if (status === 'expired') return `${kept} when you sign in again.`;
    return online && sync?.reachable !== false
      ? 'Sending your feedback…'
      : `${kept} when you are back online.`;
  }

  return (
    <Dialog
      title={waiting?.refusal ? 'Not sent' : 'Thank You'}
      description={<span role="status">{whereItIs()}</span>}
      onClose={onClose}
      actions={
        <Button data-autofocus onClick={onClose}>
          Done
        </Button>
      }
    />
  );
}
