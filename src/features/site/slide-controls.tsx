import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';

interface SlideControlsProps {
  /** What a slide is, for the arrows' names: "Next …". */
  noun: string;
  labels: readonly string[];
  current: number;
  onChoose: (index: number) => void;
}

const TARGET = 'grid h-11 w-11 place-items-center';

/** Arrows that wrap round, with a dot for each slide. The arrows reach them all, so the dots take no tab stop. */
export function SlideControls({ noun, labels, current, onChoose }: SlideControlsProps): ReactElement {
  const step = (by: number): void => onChoose((current + by + labels.length) % labels.length);
  return (
    <div className="flex justify-center">
      <button type="button" aria-label={`Previous ${noun}`} onClick={() => step(-1)} className={TARGET}>
        <ChevronLeft aria-hidden strokeWidth={1.25} className="size-5" />
      </button>
      {labels.map((label, index) => (
        <button
          key={label}
          type="button"
          tabIndex={-1}
          aria-label={label}
          aria-current={index === current}
          onClick={() => onChoose(index)}
          className={TARGET}
        >
          <span
            className={clsx(
              'size-1.5 rounded-full ring-1 transition-colors',
              index === current ? 'bg-ink ring-ink' : 'ring-edge',
            )}
          />
        </button>
      ))}
      <button type="button" aria-label={`Next ${noun}`} onClick={() => step(1)} className={TARGET}>
        <ChevronRight aria-hidden strokeWidth={1.25} className="size-5" />
      </button>
    </div>
  );
}
