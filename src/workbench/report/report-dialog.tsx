import { type FormEvent, type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import {
  MAX_REPORT_LENGTH,
  REPORT_CATEGORIES,
  REPORT_LABELS,
  type ReportCategory,
} from '../../domain/report.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import { useChosenFinish } from '../photoreal/finished-pictures.ts';
import { TicketSent } from './ticket-sent.tsx';
import { useTicket } from './use-ticket.ts';

interface ReportDialogProps {
  store: LocalStore;
  design: Design;
  view: View | 'video';
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

export function ReportDialog({ open, ...props }: ReportDialogProps): ReactElement | null {
  return open ? <ReportForm {...props} /> : null;
}

function ReportForm({ store, design, view, onOpenChange }: Omit<ReportDialogProps, 'open'>): ReactElement {
  const { account } = useSession();
  const [category, setCategory] = useState<ReportCategory | null>(null);
  const [description, setDescription] = useState('');
  const ticket = useTicket(store, 'Failed to submit your report. Please try again.');
  const finish = useChosenFinish(store, design);
  const close = (): void => onOpenChange(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const message = description.trim();
    const version = currentVersion(design);
    const picture = view === 'video' ? null : ((finish?.[view]?.picture ?? version[view])?.hash ?? null);
    if (!account) {
      ticket.refuse('Please sign in to report an issue.');
    } else if (!category || !message) {
      ticket.refuse('Please select a category and provide a description.');
    } else {
      const about = { designId: design.id, versionId: version.id, view, picture };
      ticket.send({ type: 'report-issue', ...about, category, message });
    }
  }

  if (ticket.sentKey) return <TicketSent ticketKey={ticket.sentKey} onClose={close} />;
  return (
    <Dialog
      title="Report an Issue"
      description="The studio will see this picture, the words you designed it with and your email address."
      onClose={close}
    >
      <form onSubmit={submit} className="mt-6">
        <fieldset className="mb-5">
          <legend className="eyebrow text-muted">Category</legend>
          <div className="mt-1.5 grid grid-cols-2 gap-1.5">
            {REPORT_CATEGORIES.map((each) => (
              <label
                key={each}
                className="relative flex min-h-11 items-center border border-edge px-3 py-1.5 text-[0.8125rem] leading-snug hover:border-ink has-checked:border-ink has-checked:bg-ink has-checked:text-paper"
              >
                <input
                  type="radio"
                  name="category"
                  checked={category === each}
                  onChange={() => setCategory(each)}
                  className="absolute -inset-px cursor-pointer appearance-none"
                />
                {REPORT_LABELS[each]}
              </label>
            ))}
          </div>
        </fieldset>
        <TextArea
          label="Description"
          placeholder="What did you expect, and what did you see?"
          maxLength={MAX_REPORT_LENGTH}
          hint={`Up to ${MAX_REPORT_LENGTH.toLocaleString('en-GB')} characters.`}
          value={description}
          onChange={(event) => setDescription(event.target.value)}
        />
        {ticket.problem && (
          <Notice tone="problem" className="mt-5">
            {ticket.problem}
          </Notice>
        )}
        <Button type="submit" busy={ticket.busy} className="mt-6 w-full">
          Submit report
        </Button>
      </form>
    </Dialog>
  );
}
