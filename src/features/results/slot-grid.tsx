import { clsx } from 'clsx';
import useEmblaCarousel from 'embla-carousel-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useIsPhone, useMediaQuery } from '../../ui/use-media-query.ts';

interface Slots {
  front: ReactNode;
  back: ReactNode;
  video: ReactNode;
}

/** The three slots with the details beside them; on a phone, a carousel with the details beneath. */
export function SlotGrid({ children, ...slots }: Slots & { children: ReactNode }): ReactElement {
  const isPhone = useIsPhone();
  return (
    <div className="mx-auto grid grid-cols-1 gap-x-5 gap-y-2 md:grid-cols-2 md:gap-y-6 lg:max-w-[max(58rem,133svh+7.5rem)] lg:grid-cols-[1fr_1fr_20rem] lg:grid-rows-[auto_1fr]">
      {isPhone ? (
        <Carousel {...slots} />
      ) : (
        <>
          <div className="lg:col-start-1 lg:row-span-2 lg:row-start-1">{slots.front}</div>
          <div className="lg:col-start-2 lg:row-span-2 lg:row-start-1">{slots.back}</div>
          <div className="lg:col-start-3 lg:row-start-2 lg:pl-3">{slots.video}</div>
        </>
      )}
      {/* In one place for both layouts, or turning a phone on its side would restart the progress bar. */}
      <div className="space-y-5 lg:col-start-3 lg:row-start-1 lg:pl-3">{children}</div>
    </div>
  );
}

function Carousel({ front, back, video }: Slots): ReactElement {
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [viewport, carousel] = useEmblaCarousel();
  const [selected, setSelected] = useState(0);
  const slides = Object.entries({ Front: front, Back: back, Video: video });

  useEffect(() => {
    const follow = (): void => setSelected(carousel?.selectedScrollSnap() ?? 0);
    carousel?.on('select', follow);
    return () => void carousel?.off('select', follow);
  }, [carousel]);

  return (
    <section aria-roledescription="carousel" aria-label="Views of your gown">
      <div ref={viewport} className="-mx-5 overflow-hidden px-5">
        <div className="flex touch-pan-y touch-pinch-zoom gap-5">
          {slides.map(([name, slide]) => (
            <div key={name} className="min-w-0 shrink-0 basis-[min(100%,26rem)]">
              {slide}
            </div>
          ))}
        </div>
      </div>
      <div className="flex justify-center">
        {slides.map(([name], index) => (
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
    </section>
  );
}
