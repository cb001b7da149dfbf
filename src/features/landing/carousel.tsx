import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight, Pause, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Carousel } from './use-carousel.ts';

const ICON_BUTTON = 'grid size-11 place-items-center transition-colors hover:text-accent [&>svg]:size-4';

/** The slides share one cell, so that the page keeps its height as they change. */
export function Slides({ carousel, children }: { carousel: Carousel; children: ReactNode[] }): ReactElement {
  return (
    <div className="grid touch-pan-y touch-pinch-zoom" {...carousel.stageProps}>
      {children.map((slide, index) => {
        const label = `${index + 1} of ${carousel.count}`;
        return (
          // biome-ignore lint/a11y/useSemanticElements: a slide is a group, but no fieldset
          <div
            key={label}
            role="group"
            aria-roledescription="slide"
            aria-label={label}
            inert={index !== carousel.index}
            className={clsx(
              'col-start-1 row-start-1 min-w-0 self-center',
              index === carousel.index ? 'animate-appear' : 'invisible',
            )}
          >
            {slide}
          </div>
        );
      })}
    </div>
  );
}

/** `noun` names a slide, as in "Next picture". */
export function CarouselControls({ carousel, noun }: { carousel: Carousel; noun: string }): ReactElement {
  const { count, index, show, isPlaying, togglePlaying } = carousel;
  return (
    <div className="mt-6 flex flex-wrap items-center justify-center gap-x-3">
      <div className={clsx('flex justify-center', count > 3 && 'max-sm:w-full')}>
        {Array.from({ length: count }, (_, place) => place).map((place) => (
          <button
            key={place}
            type="button"
            aria-label={`Show ${noun} ${place + 1}`}
            aria-current={place === index}
            onClick={() => show(place)}
            className={clsx(ICON_BUTTON, 'group')}
          >
            <span className="size-2 rounded-full border border-edge group-aria-[current=true]:border-ink group-aria-[current=true]:bg-ink" />
          </button>
        ))}
      </div>
      <button
        type="button"
        aria-label={`Previous ${noun}`}
        onClick={() => show(index - 1)}
        className={ICON_BUTTON}
      >
        <ArrowLeft aria-hidden />
      </button>
      {togglePlaying && (
        <button
          type="button"
          aria-label={`${isPlaying ? 'Pause' : 'Play'} the ${noun}s`}
          onClick={togglePlaying}
          className={ICON_BUTTON}
        >
          {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
        </button>
      )}
      <button
        type="button"
        aria-label={`Next ${noun}`}
        onClick={() => show(index + 1)}
        className={ICON_BUTTON}
      >
        <ArrowRight aria-hidden />
      </button>
    </div>
  );
}
