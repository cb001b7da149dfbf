import { type FormEvent, type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { MAX_CAPTION_LENGTH, MAX_NAME_LENGTH } from '../../domain/documents/link.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useMakeLink } from '../../workbench/links/use-make-link.ts';
import { WearerChoice } from '../../workbench/links/wearer-choice.tsx';
import { Segmented } from '../../workbench/segmented.tsx';
import { DesignPicker } from './design-picker.tsx';

const LIFETIMES = [3, 7, 14, 30].map((days) => ({ value: days, label: `${days} days` }));
const USUAL_DAYS = 14;

interface AskDialogProps {
  store: LocalStore;
  designs: Design[];
  onMade: () => void;
  onClose: () => void;
}

export function AskDialog({ store, designs, onMade, onClose }: AskDialogProps): ReactElement {
  const [ids, setIds] = useState<string[]>([]);
  const [terms, setTerms] = useState({ onForm: true, label: '', caption: '', days: USUAL_DAYS });
  const [wasSubmitted, setSubmitted] = useState(false);
  const { ready, failure, make } = useMakeLink(store);
  const picked = ids.flatMap((id) => designs.find((design) => design.id === id) ?? []);
  const change = (changes: Partial<typeof terms>): void => setTerms({ ...terms, ...changes });
  const problem = wasSubmitted && picked.length === 0 ? 'Please choose at least one design.' : failure;

  /** With none picked yet, any of her designs might be. */
  function hasPhotoAmong(chosen: string[]): boolean {
    return designs.some(
      ({ id, wearer }) => wearer.kind === 'photo' && (chosen.length === 0 || chosen.includes(id)),
    );
  }

  function pick(chosen: string[]): void {
    // Agreeing to show a figure is not agreeing to show her photo.
    if (hasPhotoAmong(chosen) && !hasPhotoAmong(ids)) change({ onForm: true });
    setIds(chosen);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    setSubmitted(true);
    if (picked.length > 0 && (await make({ ...terms, purpose: 'circle', designs: picked }))) onMade();
  }

  return (
    <Dialog
      title="Ask your circle"
      description="Anyone with the link can vote and comment, with no account. They see your first name, your note and the designs you choose."
      onClose={onClose}
    >
      <form onSubmit={submit} className="mt-6 space-y-5">
        <DesignPicker designs={designs} picked={picked.map(({ id }) => id)} onChange={pick} />
        <WearerChoice
          onForm={terms.onForm}
          hasPhoto={hasPhotoAmong(ids)}
          onChange={(onForm) => change({ onForm })}
        />
        <TextField
          label="Who is it for? (optional)"
          hint="Only you see this."
          placeholder="Bridesmaids"
          maxLength={MAX_NAME_LENGTH}
          value={terms.label}
          onChange={(event) => change({ label: event.target.value })}
        />
        <TextArea
          label="Your note (optional)"
          hint={`${terms.caption.length}/${MAX_CAPTION_LENGTH}`}
          placeholder="Which one is most me?"
          rows={2}
          maxLength={MAX_CAPTION_LENGTH}
          value={terms.caption}
          onChange={(event) => change({ caption: event.target.value })}
        />
        <div>
          <p aria-hidden className="eyebrow mb-1.5 text-muted">
            Open for
          </p>
          <Segmented
            label="Open for"
            options={LIFETIMES}
            value={terms.days}
            onChange={(days) => change({ days })}
          />
        </div>
        {problem && <Notice tone="problem">{problem}</Notice>}
        <Button type="submit" aria-disabled={ready !== null} className="w-full">
          {ready !== null && <Spinner />}
          <span aria-live="polite">
            {ready === null
              ? 'Create link'
              : `Preparing ${Math.min(ready + 1, picked.length)} of ${picked.length}`}
          </span>
        </Button>
      </form>
    </Dialog>
  );
}
