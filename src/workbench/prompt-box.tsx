import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactElement, useId, useLayoutEffect, useRef } from 'react';

const MAX_HEIGHT_PX = 150;
/** The counter appears once she has used this much of the limit. */
const COUNTER_FROM = 0.8;

interface PromptBoxProps {
  label: string;
  placeholder: string;
  value: string;
  /** Longer text is kept, with a message: cutting a pasted text short would lose her words unseen. */
  limit: number;
  onChange: (value: string) => void;
  onSubmit: () => void;
}

export function PromptBox(props: PromptBoxProps): ReactElement {
  const { label, placeholder, value, limit, onChange, onSubmit } = props;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const excess = value.length - limit;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.style.height = '';
    const borders = element.offsetHeight - element.clientHeight;
    if (value) element.style.height = `${Math.min(element.scrollHeight + borders, MAX_HEIGHT_PX)}px`;
  }, [value]);

  function submitOnEnter(event: KeyboardEvent): void {
    // While composing Chinese or Japanese, Enter picks a character. Safari marks that only by key code 229.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== 'Enter' || event.shiftKey || composing) return;
    event.preventDefault();
    onSubmit();
  }

  return (
    <div>
      <label htmlFor={id} className="eyebrow text-muted">
        {label}
      </label>
      <textarea
        ref={box}
        id={id}
        rows={3}
        value={value}
        placeholder={placeholder}
        enterKeyHint="go"
        aria-invalid={excess > 0}
        aria-describedby={`${id}-help`}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={submitOnEnter}
        className="mt-1.5 block w-full resize-none border border-edge bg-card px-4 py-3.5 text-base leading-relaxed outline-offset-0 placeholder:text-muted/85 aria-invalid:border-alert"
      />
      <div id={`${id}-help`} className="mt-2 flex gap-4 text-xs text-muted">
        {excess > 0 ? (
          <p role="alert" className="text-alert">
            Please keep your description to {limit.toLocaleString('en')} characters.
          </p>
        ) : (
          <p className="pointer-coarse:hidden">Enter to generate · Shift+Enter for a new line</p>
        )}
        {value.length >= limit * COUNTER_FROM && (
          <p className={clsx('ml-auto shrink-0 tabular-nums', excess > 0 && 'text-alert')}>
            {value.length.toLocaleString('en')} / {limit.toLocaleString('en')}
          </p>
        )}
      </div>
    </div>
  );
}
