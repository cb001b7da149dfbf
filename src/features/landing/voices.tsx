import type { ReactElement } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { TestimonialQuote } from '../../workbench/site/testimonial-quote.tsx';
import { CarouselControls, Slides } from './carousel.tsx';
import { EmbeddedSignUp } from './embedded-sign-up.tsx';
import { useCarousel } from './use-carousel.ts';

const ADVANCE_MS = 5000;

/** The testimonials, and then a slide on which to sign up. */
export function Voices(): ReactElement {
  const { testimonials } = useSiteSettings();
  const carousel = useCarousel(testimonials.length + 1, ADVANCE_MS);
  const { stopForGood } = carousel;
  const slides = [
    ...testimonials.map((testimonial) => (
      <TestimonialQuote key={testimonial.quote} testimonial={testimonial} />
    )),
    <div
      key="sign-up"
      onFocusCapture={stopForGood}
      onPointerDownCapture={stopForGood}
      onInputCapture={stopForGood}
    >
      <EmbeddedSignUp />
    </div>,
  ];
  return (
    <section
      data-tone="light"
      aria-roledescription="carousel"
      aria-labelledby="voices-title"
      className="bg-linen"
    >
      <div className="page max-w-4xl py-20 text-center md:py-28">
        <h2 id="voices-title" className="eyebrow mb-8 text-accent">
          Testimonials
        </h2>
        <Slides carousel={carousel}>{slides}</Slides>
        {slides.length > 1 && <CarouselControls carousel={carousel} noun="testimonial" />}
      </div>
    </section>
  );
}
