import type { ReactElement } from 'react';
import { LOOKBOOK } from '../../content/landing.ts';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { CarouselControls, Slides } from './carousel.tsx';
import { useCarousel } from './use-carousel.ts';

const ADVANCE_MS = 4500;

export function Lookbook(): ReactElement {
  const carousel = useCarousel(LOOKBOOK.length, ADVANCE_MS);
  return (
    <section data-tone="light" aria-roledescription="carousel" aria-labelledby="lookbook-title">
      <div className="page grid items-center gap-10 py-20 md:py-28 lg:grid-cols-[5fr_7fr] lg:gap-16">
        <h2 id="lookbook-title" className="headline text-4xl md:text-6xl xl:text-7xl">
          Designed by You. <em className="block text-accent">Perfected by AI.</em>
        </h2>
        <div>
          <Slides carousel={carousel}>
            {LOOKBOOK.map(({ look, line, caption }) => (
              <figure key={look}>
                <div className="grid grid-cols-2 gap-2 md:gap-4">
                  <LookImage look={look} sizes="(min-width: 64rem) 28vw, 50vw" />
                  <LookImage look={look} view="model-back" sizes="(min-width: 64rem) 28vw, 50vw" />
                </div>
                <figcaption className="mt-6 text-center">
                  <p className="headline text-2xl italic md:text-3xl">{line}</p>
                  <p className="mt-2 text-sm leading-relaxed text-muted">{caption}</p>
                </figcaption>
              </figure>
            ))}
          </Slides>
          <CarouselControls carousel={carousel} noun="picture" />
        </div>
      </div>
    </section>
  );
}
