import { type ReactElement, useId } from 'react';
import { INSPIRATION_INTENTS, type InspirationIntent } from '../../../domain/documents/draft.ts';

const INTENTS: Record<InspirationIntent, { label: string; hint: string }> = {
  exact: { label: 'Exact', hint: 'Follow one dress, with its pattern' },
  inspired: { label: 'Blend', hint: 'Take something from each dress' },
};

interface IntentChoiceProps {
  intent: InspirationIntent;
  onChange: (intent: InspirationIntent) => void;
}

export function IntentChoice({ intent, onChange }: IntentChoiceProps): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className="eyebrow mb-2.5 text-muted">How to use your photos</legend>
      <div className="grid grid-cols-2 gap-2.5">
        {INSPIRATION_INTENTS.map((value) => (
          <label
            key={value}
            className="cursor-pointer border border-rule p-3.5 transition-colors hover:border-edge has-checked:border-ink has-checked:bg-card"
          >
            <span className="flex items-center gap-2.5 text-sm font-medium">
              <input
                type="radio"
                name={name}
                checked={value === intent}
                onChange={() => onChange(value)}
                className="size-4"
              />
              {INTENTS[value].label}
            </span>
            <span className="mt-1.5 block text-xs leading-relaxed text-muted">{INTENTS[value].hint}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
