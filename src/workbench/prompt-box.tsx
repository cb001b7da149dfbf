import { clsx } from 'clsx';
import { type ReactElement, useId } from 'react';
import { GrowingTextarea } from './growing-textarea.tsx';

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
  const excess = value.length - limit;

  return (
    <div>
      <label htmlFor={id} className="eyebrow text-muted">
        {label}
      </label>
      <GrowingTextarea
        id={id}
        rows={3}
        value={value}
        placeholder={placeholder}
        enterKeyHint="go"
        aria-invalid={excess > 0}
        aria-describedby={`${id}-help`}
        onChange={(event) => onChange(event.target.value)}
        onEnter={onSubmit}
        className="mt-1.5 py-3.5 leading-relaxed"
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
