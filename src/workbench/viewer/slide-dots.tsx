import { clsx } from 'clsx';
import type { ReactElement } from 'react';

export const SLIDES = ['front', 'back', 'video'] as const;
export type Slide = (typeof SLIDES)[number];

export const SLIDE_LABELS: Record<Slide, string> = { front: 'Front', back: 'Back', video: 'Video' };

interface SlideDotsProps {
  selected: number;
  onSelect: (index: number) => void;
  className?: string;
}

export function SlideDots({ selected, onSelect, className }: SlideDotsProps): ReactElement {
  return (
    <div className={clsx('flex justify-center', className)}>
      {SLIDES.map((slide, index) => (
        <button
          key={slide}
          type="button"
          aria-label={`Show ${SLIDE_LABELS[slide]}`}
          aria-current={index === selected}
          onClick={() => onSelect(index)}
          className="grid size-11 place-items-center"
        >
          <span
            className={clsx('size-2 rounded-full border', index === selected ? 'bg-current' : 'opacity-60')}
          />
        </button>
      ))}
    </div>
  );
}
