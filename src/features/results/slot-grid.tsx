import useEmblaCarousel from 'embla-carousel-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useMediaQuery } from '../../ui/use-media-query.ts';
import { SLIDES, type Slide, SlideDots } from '../../workbench/viewer/slide-dots.tsx';

interface SlotGridProps {
  slots: Record<Slide, ReactNode>;
  /** Told which slot the carousel has come to. */
  onSlide: (slide: Slide) => void;
  /** The details: in the fourth cell of two columns, or else beneath the slots. */
  children: ReactNode;
}

const CAROUSEL_OPTIONS = {
  breakpoints: { '(width >= 48rem)': { active: false } },
  // The turntable and the before-and-after slider are dragged too.
  watchDrag: (_: unknown, { target }: Event) =>
    !(target instanceof Element && target.closest('[data-own-drag]')),
};

/** A grid, or on a phone a carousel. One tree serves both, so turning the phone reloads no picture. */
export function SlotGrid({ slots, onSlide, children }: SlotGridProps): ReactElement {
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [viewport, carousel] = useEmblaCarousel(CAROUSEL_OPTIONS);
  const [selected, setSelected] = useState(0);

  useEffect(() => {
    const follow = (): void => {
      const index = carousel?.selectedScrollSnap() ?? 0;
      setSelected(index);
      onSlide(SLIDES[index] ?? 'front');
    };
    carousel?.on('select', follow).on('reInit', follow);
    return () => void carousel?.off('select', follow).off('reInit', follow);
  }, [carousel, onSlide]);

  return (
    <div className="mx-auto grid grid-cols-1 gap-x-5 md:grid-cols-2 md:gap-y-3 lg:max-w-[max(62rem,200svh-34rem)] lg:grid-cols-3">
      <div ref={viewport} className="-mx-5 overflow-hidden px-5 md:contents">
        <div className="flex touch-pan-y touch-pinch-zoom gap-5 md:contents">
          {SLIDES.map((slide) => (
            <div key={slide} className="min-w-0 shrink-0 basis-[min(100%,26rem)]">
              {slots[slide]}
            </div>
          ))}
        </div>
      </div>
      <SlideDots
        selected={selected}
        onSelect={(index) => carousel?.scrollTo(index, still)}
        className="md:hidden"
      />
      <div className="space-y-5 lg:col-span-full">{children}</div>
    </div>
  );
}
