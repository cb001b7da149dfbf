import { clsx } from 'clsx';
import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import { Spinner } from '../../ui/spinner.tsx';

const PROMPTS = {
  idle: 'Add a full-length photo',
  dragging: 'Drop it here',
  reading: 'Opening your photo',
  cancelled: 'No photo chosen',
} as const;

interface UploadCircleProps {
  state: keyof typeof PROMPTS;
  onClick: () => void;
}

export function UploadCircle({ state, onClick }: UploadCircleProps): ReactElement {
  return (
    <button
      type="button"
      onClick={onClick}
      className={clsx(
        'mx-auto flex aspect-square w-full max-w-72 rounded-full border p-2.5 transition-colors hover:border-accent md:mt-10 md:max-w-md md:p-3.5',
        state === 'dragging' ? 'border-accent bg-gilt/30' : 'border-gilt',
      )}
    >
      <span className="flex grow flex-col items-center justify-center rounded-full border border-dashed border-edge bg-card px-3">
        <span className="grid size-12 place-items-center rounded-full bg-ink text-paper md:size-14">
          {state === 'reading' ? (
            <Spinner />
          ) : (
            <Camera aria-hidden strokeWidth={1.4} className="size-5 md:size-6" />
          )}
        </span>
        <span aria-live="polite" className="headline mt-4 text-[1.375rem] md:mt-6 lg:text-3xl">
          {PROMPTS[state]}
        </span>
        <span className="mt-2.5 text-sm text-muted pointer-coarse:hidden">Drag and drop, or click</span>
        <span className="mt-2 text-xs text-muted">JPG, PNG up to 10MB</span>
      </span>
    </button>
  );
}
