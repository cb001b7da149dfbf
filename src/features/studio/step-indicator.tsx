import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Step } from './steps.ts';

const STEPS = [
  { step: 1, label: 'Photo' },
  { step: 2, label: 'Category' },
  { step: 3, label: 'Style' },
] as const;

interface StepIndicatorProps {
  current: Step;
  onReturn: (step: Step) => void;
}

export function StepIndicator({ current, onReturn }: StepIndicatorProps): ReactElement {
  return (
    <nav aria-label="Design steps">
      <ol className="mx-auto flex max-w-xl items-center">
        {STEPS.map(({ step, label }) => (
          <li
            key={step}
            className="flex items-center not-first:grow not-first:before:mx-2.5 not-first:before:h-px not-first:before:grow not-first:before:bg-rule md:not-first:before:mx-5"
          >
            <button
              type="button"
              disabled={step >= current}
              aria-current={step === current ? 'step' : undefined}
              aria-label={`Step ${step}: ${label}`}
              onClick={() => onReturn(step)}
              className={clsx(
                'eyebrow flex min-h-11 items-center gap-2 not-disabled:hover:text-accent max-sm:tracking-widest',
                step > current && 'text-muted',
              )}
            >
              <span
                className={clsx(
                  'grid size-6 place-items-center rounded-full border tracking-normal',
                  step === current && 'border-ink bg-ink text-paper',
                  step < current && 'border-accent text-accent',
                  step > current && 'border-edge',
                )}
              >
                {step < current ? <Check aria-hidden className="size-3" /> : step}
              </span>
              {label}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
