import { ArrowRight } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useId, useState } from 'react';
import { changedDetails } from '../../domain/gown/details.ts';
import { describeDetail } from '../../language/describe-detail.ts';
import { DescriptionError, MAX_DESCRIPTION_LENGTH } from '../../language/read-gown.ts';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { type Alteration, alterByWords } from '../../workbench/fitting/alterations.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import { quoted } from './gown-details.tsx';

function whyUnchanged({ unknownWords, adjustments }: Alteration): string {
  if (unknownWords.length > 0) return `We couldn't use ${quoted(unknownWords.slice(0, 8))}.`;
  return (
    adjustments[0] ?? 'Either the gown is that way already, or we found nothing to change in those words.'
  );
}

/** On a phone the gown is above the box, and the keyboard has pushed it out of sight. */
function revealGown(form: HTMLFormElement): void {
  form.querySelector('input')?.blur();
  form.scrollIntoView({ block: 'end' });
}

export function WordsEdit({ fitting }: { fitting: FittingControls }): ReactElement {
  const id = useId();
  const [text, setText] = useState('');
  /** It is true of one gown, and goes when she changes that some other way. */
  const [reply, setReply] = useState<{ about: Alteration['gown']; text: string }>();
  const isPhone = useIsPhone();
  const { shown } = fitting;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const prompt = text.trim();
    if (prompt.length > MAX_DESCRIPTION_LENGTH) {
      setReply({ about: shown.gown, text: new DescriptionError(prompt.length).message });
      return;
    }
    const next = alterByWords(shown, prompt);
    const changes = changedDetails(shown.gown, next.gown).map((detail) => describeDetail(next.gown, detail));
    if (changes.length === 0) {
      setReply({ about: shown.gown, text: `Nothing changed. ${whyUnchanged(next)}` });
      return;
    }
    fitting.alter(next);
    setText('');
    if (isPhone) revealGown(event.currentTarget);
    setReply({ about: next.gown, text: `Changed: ${changes.join(' · ')}` });
  }

  return (
    <form onSubmit={submit} className="scroll-mb-16">
      <label htmlFor={id} className="sr-only">
        Change it in words
      </label>
      <div className="flex">
        <input
          id={id}
          value={text}
          placeholder="Change it: “add lace sleeves”"
          enterKeyHint="send"
          autoComplete="off"
          onChange={(event) => setText(event.target.value)}
          className="min-h-12 min-w-0 grow border border-r-0 border-edge bg-card px-4 text-base outline-offset-0 placeholder:text-muted/85"
        />
        <button
          type="submit"
          aria-label="Apply change"
          disabled={text.trim() === ''}
          className="grid w-12 shrink-0 place-items-center border border-edge transition-colors not-disabled:border-ink not-disabled:bg-ink not-disabled:text-paper"
        >
          <ArrowRight aria-hidden className="size-4" />
        </button>
      </div>
      <p role="status" className="text-sm leading-relaxed wrap-anywhere not-empty:mt-2">
        {reply && changedDetails(reply.about, shown.gown).length === 0 && reply.text}
      </p>
    </form>
  );
}
