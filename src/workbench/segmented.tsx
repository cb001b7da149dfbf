import { clsx } from 'clsx';
import { type ReactElement, useId } from 'react';

interface SegmentedProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  dark?: boolean;
  className?: string;
}

/** One choice among a few short words. Unseen radio buttons cover them, so the browser does the keys. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactElement {
  const { label, options, value, onChange, dark = false, className } = props;
  const name = useId();
  return (
    <fieldset
      aria-label={label}
      className={clsx('flex min-w-0 border border-edge', !dark && 'bg-card', className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className={clsx(
            'relative grid min-h-11 min-w-11 flex-auto place-items-center px-2.5 text-[0.8125rem] whitespace-nowrap transition-colors forced-colors:has-checked:underline',
            dark ? 'has-checked:bg-paper has-checked:text-ink' : 'has-checked:bg-ink has-checked:text-paper',
          )}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none"
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
