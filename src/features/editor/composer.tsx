import { ArrowUp } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { DescriptionError, MAX_DESCRIPTION_LENGTH } from '../../language/read-gown.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { countOf } from '../../ui/format.ts';
import { useMediaQuery } from '../../ui/use-media-query.ts';
import { GrowingTextarea } from '../../workbench/growing-textarea.tsx';

function editsLeftLabel(left: number): string {
  if (left === Number.POSITIVE_INFINITY) return 'Unlimited edits';
  return left > 0 ? `${countOf(left, 'edit')} left` : 'No edits left';
}

interface ComposerProps {
  label: string;
  placeholder: string;
  value: string;
  /** She may go on typing, but not send. */
  isBusy: boolean;
  /** A button before the box. */
  attach?: ReactNode;
  onChange: (value: string) => void;
  onSend: (words: string) => void;
}

export function Composer(props: ComposerProps): ReactElement {
  const { label, placeholder, value, isBusy, attach, onChange, onSend } = props;
  const id = useId();
  const left = useAllowance().left['change-request'];
  const isTouch = useMediaQuery('(pointer: coarse)');
  const words = value.trim();
  const isTooLong = words.length > MAX_DESCRIPTION_LENGTH;
  const canSend = words !== '' && !isTooLong && !isBusy;

  function send(): void {
    if (!canSend) return;
    const box = document.getElementById(id);
    // A phone's keyboard would hide the gown as it changes.
    if (isTouch) box?.blur();
    else box?.focus();
    onSend(words);
  }

  return (
    <div className="shrink-0 border-t border-rule px-5 pt-3 pb-2 lg:pb-4">
      <div className="flex items-end gap-2">
        {attach}
        <GrowingTextarea
          id={id}
          rows={1}
          value={value}
          placeholder={placeholder}
          enterKeyHint="send"
          aria-label={label}
          aria-invalid={isTooLong}
          aria-describedby={`${id}-help`}
          onChange={(event) => onChange(event.target.value)}
          onEnter={send}
          className="min-w-0 py-[0.6875rem] leading-6"
        />
        <button
          type="button"
          aria-label="Send"
          disabled={!canSend}
          onClick={send}
          className="grid size-12 shrink-0 place-items-center border border-edge text-muted transition-colors not-disabled:border-ink not-disabled:bg-ink not-disabled:text-paper"
        >
          <ArrowUp aria-hidden className="size-4" />
        </button>
      </div>
      <div id={`${id}-help`} className="mt-1.5 flex gap-4 text-xs text-muted">
        {isTooLong ? (
          <p role="alert" className="text-alert">
            {new DescriptionError(words.length).message}
          </p>
        ) : (
          <p className="max-md:hidden pointer-coarse:hidden">Enter to send · Shift+Enter for a new line</p>
        )}
        <p className="ml-auto shrink-0">{editsLeftLabel(left)}</p>
      </div>
    </div>
  );
}
