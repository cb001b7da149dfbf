import { clsx } from 'clsx';
import { Play } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import {
  FILM_CHAPTERS,
  FILM_PATH,
  FILM_POSTER_PATH,
  FILM_SECTION,
  FILM_SIZE,
} from '../../content/home-film.ts';
import { SectionHeading } from './section-heading.tsx';

/** Nothing of the film is fetched until she asks for it. */
export function FilmSection(): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<'waiting' | 'started' | 'failed'>('waiting');
  const [chapter, setChapter] = useState<number>();

  function playFrom(second: number): void {
    const film = video.current;
    if (!film) return;
    if (state === 'failed') film.load();
    setState('started');
    film.currentTime = second;
    film.scrollIntoView({ block: 'nearest' });
    film.focus({ preventScroll: true });
    // A failure arrives as the error event, and being paused at once is none.
    film.play().catch(() => undefined);
  }

  return (
    <section
      id="video-section"
      data-tone="light"
      className="page grid max-w-7xl items-center gap-x-16 gap-y-9 py-16 md:grid-cols-2 md:grid-rows-[auto_auto] md:py-24 xl:gap-x-24"
    >
      <div className="md:col-start-2 md:self-end">
        <SectionHeading {...FILM_SECTION} />
      </div>
      <div className="relative bg-night md:col-start-1 md:row-span-2 md:row-start-1 md:w-full md:max-w-[max(22rem,58svh)] md:justify-self-end">
        <video
          ref={video}
          src={FILM_PATH}
          poster={FILM_POSTER_PATH}
          {...FILM_SIZE}
          aria-label={FILM_SECTION.title}
          tabIndex={state === 'started' ? 0 : -1}
          preload="none"
          muted
          playsInline
          controls={state === 'started'}
          onError={() => setState('failed')}
          onTimeUpdate={({ currentTarget }) =>
            setChapter(FILM_CHAPTERS.findLastIndex(({ second }) => second <= currentTarget.currentTime))
          }
          className="aspect-2/3 w-full"
        />
        {state !== 'started' && (
          <button
            type="button"
            onClick={() => playFrom(0)}
            className="group absolute inset-0 flex items-end p-5"
          >
            <span className="eyebrow flex min-h-12 items-center gap-3 bg-ink px-6 text-paper transition-colors group-hover:bg-accent">
              <Play aria-hidden className="size-3.5 fill-current" /> Play the film
            </span>
          </button>
        )}
        {state === 'failed' && (
          <p role="alert" className="absolute inset-x-0 top-0 bg-ink p-5 text-sm text-paper">
            {FILM_SECTION.failure}
          </p>
        )}
      </div>
      <ol aria-label="Chapters" className="border-b border-rule md:col-start-2 md:self-start">
        {FILM_CHAPTERS.map(({ second, title, text }, index) => (
          <li key={title} className="border-t border-rule">
            <button
              type="button"
              aria-current={index === chapter}
              onClick={() => playFrom(second)}
              className="group flex w-full items-baseline gap-5 py-3.5 text-left"
            >
              <span className="text-xs text-muted tabular-nums">
                0:{String(Math.floor(second)).padStart(2, '0')}
              </span>
              <span>
                <span
                  className={clsx(
                    'headline block text-2xl transition-colors group-hover:text-accent',
                    index === chapter && 'text-accent italic',
                  )}
                >
                  {title}
                </span>
                <span className="mt-1 block text-sm text-pretty text-muted">{text}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
