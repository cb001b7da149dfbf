import { clsx } from 'clsx';
import useEmblaCarousel from 'embla-carousel-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useMediaQuery } from '../../ui/use-media-query.ts';

interface SlotGridProps {
  front: ReactNode;
  back: ReactNode;
  video: ReactNode;
  /** The details, beside the slots or beneath them. */
  children: ReactNode;
}

const CAROUSEL_OPTIONS = { breakpoints: { '(width >= 48rem)': { active: false } } };

/** A grid, or on a phone a carousel. One tree serves both, so turning the phone reloads no picture. */
export function SlotGrid({ front, back, video, children }: SlotGridProps): ReactElement {
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [viewport, carousel] = useEmblaCarousel(CAROUSEL_OPTIONS);
  const [selected, setSelected] = useState(0);
  const slots = [
    { name: 'Front', content: front, place: 'lg:col-start-1 lg:row-span-2 lg:row-start-1' },
    { name: 'Back', content: back, place: 'lg:col-start-2 lg:row-span-2 lg:row-start-1' },
    { name: 'Video', content: video, place: 'lg:col-start-3 lg:row-start-2 lg:pl-3' },
  ];

  useEffect(() => {
    const follow = (): void => setSelected(carousel?.selectedScrollSnap() ?? 0);
    carousel?.on('select', follow).on('reInit', follow);
    return () => void carousel?.off('select', follow).off('reInit', follow);
  }, [carousel]);

  return (
    <div className="mx-auto grid grid-cols-1 gap-x-5 md:grid-cols-2 md:gap-y-6 lg:max-w-[max(58rem,133svh+7.5rem)] lg:grid-cols-[1fr_1fr_20rem] lg:grid-rows-[auto_1fr]">
      <div ref={viewport} className="-mx-5 overflow-hidden px-5 md:contents">
        <div className="flex touch-pan-y touch-pinch-zoom gap-5 md:contents">
          {slots.map(({ name, content, place }) => (
            <div key={name} className={clsx('min-w-0 shrink-0 basis-[min(100%,26rem)]', place)}>
              {content}
            </div>
          ))}
        </div>
      </div>
      <div className="mb-2 flex justify-center md:hidden">
        {slots.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            aria-label={`Show ${name}`}
            aria-current={index === selected}
            onClick={() => carousel?.scrollTo(index, still)}
            className="grid size-11 place-items-center"
          >
            <span
              className={clsx('size-2 rounded-full border', index === selected ? 'bg-ink' : 'border-edge')}
            />
          </button>
        ))}
      </div>
      <div className="space-y-5 lg:col-start-3 lg:row-start-1 lg:pl-3">{children}</div>
    </div>
  );
}
