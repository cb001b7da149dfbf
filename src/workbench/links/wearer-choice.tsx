import { type ReactElement, useId } from 'react';

interface WearerChoiceProps {
  onForm: boolean;
  /** Whether any of the designs is drawn on a photo of her. */
  hasPhoto: boolean;
  onChange: (onForm: boolean) => void;
}

/** Who wears the gown in a link's pictures. */
export function WearerChoice({ onForm, hasPhoto, onChange }: WearerChoiceProps): ReactElement {
  const name = useId();
  const choices = [
    {
      value: true,
      label: 'The dress form',
      note: hasPhoto ? 'Your photo stays private' : 'The gown by itself',
    },
    hasPhoto
      ? { value: false, label: 'Me', note: 'Your face and background show' }
      : { value: false, label: 'My figure', note: 'As you see it here' },
  ];
  return (
    <fieldset>
      <legend className="eyebrow text-muted">Show it on</legend>
      <div className="mt-1.5 grid grid-cols-2 gap-2.5">
        {choices.map(({ value, label, note }) => (
          <label
            key={label}
            className="flex min-h-11 cursor-pointer gap-2.5 border border-edge p-3 text-sm leading-snug has-checked:border-ink has-checked:bg-card"
          >
            <input
              type="radio"
              name={name}
              checked={value === onForm}
              onChange={() => onChange(value)}
              className="mt-0.5 size-4 shrink-0"
            />
            <span>
              {label}
              <span className="mt-0.5 block text-xs text-muted">{note}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
