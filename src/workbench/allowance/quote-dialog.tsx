import { type FormEvent, type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { MAX_REPORT_LENGTH } from '../../domain/report.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import { TicketSent } from '../report/ticket-sent.tsx';
import { useTicket } from '../report/use-ticket.ts';

interface QuoteDialogProps {
  store: LocalStore;
  design: Design;
  onClose: () => void;
}

/** Opens a ticket for the version on show. */
export function QuoteDialog({ store, design, onClose }: QuoteDialogProps): ReactElement {
  const [notes, setNotes] = useState('');
  const ticket = useTicket(store, 'Failed to send your request. Please try again.');
  const version = currentVersion(design);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const message = notes.trim() || 'Please quote for this design.';
    ticket.send({ type: 'request-quote', designId: design.id, versionId: version.id, message });
  }

  if (ticket.sentKey) {
    return <TicketSent ticketKey={ticket.sentKey} noun="request" onClose={onClose} />;
  }
  return (
    <Dialog title="Request a Quote" description={describeGown(version.gown)} onClose={onClose}>
      <form onSubmit={submit} className="mt-6">
        <TextArea
          label="Anything we should know (optional)"
          hint="The studio receives this design, your note and your email address. Asking commits you to nothing."
          placeholder="The date of your event, your budget, where you live…"
          rows={4}
          maxLength={MAX_REPORT_LENGTH}
          value={notes}
          onChange={(event) => setNotes(event.target.value)}
        />
        {ticket.problem && (
          <Notice tone="problem" className="mt-5">
            {ticket.problem}
          </Notice>
        )}
        <Button type="submit" busy={ticket.busy} className="mt-6 w-full">
          Send request
        </Button>
      </form>
    </Dialog>
  );
}
