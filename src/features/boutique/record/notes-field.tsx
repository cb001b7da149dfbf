import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type Appointment, type Client, MAX_STAFF_NOTES_LENGTH } from '../../../domain/boutique/client.ts';
import { onFlush } from '../../../local/flush-tabs.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { TextArea } from '../../../ui/text-area.tsx';
import { attempt } from '../../../workbench/attempt.ts';

const PAUSE_MS = 500;

interface NotesFieldProps {
  label: string;
  hint?: string;
  subject: Client | Appointment;
  documents: {
    update(id: string, change: { notes: string }): Promise<unknown>;
    dismissOverwritten(id: string, noteId: string): Promise<void>;
  };
}

/** Saved as staff type. What another tablet wrote at the same time is kept beneath, until they decide. */
export function NotesField({ label, hint, subject, documents }: NotesFieldProps): ReactElement {
  const { id, notes, overwritten } = subject;
  // Held only until it is saved, so that another tablet's later change shows.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === notes) setTyped(null);

  const save = useEffectEvent(
    async (): Promise<unknown> => typed !== null && documents.update(id, { notes: typed }),
  );
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => attempt(save()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    const stopFlushing = onFlush(() => save());
    return () => {
      stopFlushing();
      attempt(save());
    };
  }, []);

  async function keepBoth(noteId: string, lost: unknown): Promise<void> {
    setTyped(null);
    await documents.update(id, { notes: `${typed ?? notes}\n${lost}`.trim() });
    await documents.dismissOverwritten(id, noteId);
  }

  return (
    <div>
      <TextArea
        label={label}
        hint={hint}
        rows={4}
        maxLength={MAX_STAFF_NOTES_LENGTH}
        value={typed ?? notes}
        onChange={({ target }) => setTyped(target.value)}
      />
      {overwritten
        .filter(({ field, value }) => field === 'notes' && value)
        .map((note) => (
          <Notice
            key={note.id}
            tone="note"
            title="Another tablet had written"
            className="mt-3 whitespace-pre-line"
            actions={
              <>
                <Button look="link" onClick={() => attempt(keepBoth(note.id, note.value))}>
                  Keep both
                </Button>
                <Button look="link" onClick={() => attempt(documents.dismissOverwritten(id, note.id))}>
                  Dismiss
                </Button>
              </>
            }
          >
            {String(note.value)}
          </Notice>
        ))}
    </div>
  );
}
