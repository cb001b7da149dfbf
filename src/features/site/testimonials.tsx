import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { TESTIMONIALS_SECTION } from '../../content/home.ts';
import type { Testimonial } from '../../domain/site-settings.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { TestimonialQuote } from '../../workbench/site/testimonial-quote.tsx';
import { SlideControls } from './slide-controls.tsx';
import { StartActions } from './start-actions.tsx';

export function Testimonials(): ReactElement {
  const { testimonials } = useSiteSettings();
  return (
    <div data-tone="light" className="page max-w-5xl space-y-12 py-16 md:py-28">
      {testimonials.length > 0 && <Carousel testimonials={testimonials} />}
      <StartActions />
    </div>
  );
}

function Carousel({ testimonials }: { testimonials: readonly Testimonial[] }): ReactElement {
  const [chosen, setChosen] = useState(0);
  const current = Math.min(chosen, testimonials.length - 1);
  const labels = testimonials.map((_, index) => `Testimonial ${index + 1} of ${testimonials.length}`);
  return (
    <section aria-roledescription="carousel" aria-labelledby="testimonials" className="text-center">
      <h2 id="testimonials" className="eyebrow text-accent">
        {TESTIMONIALS_SECTION.eyebrow}
      </h2>
      {/* They share one cell, so the tallest sets the height and nothing moves between slides. */}
      <div aria-live="polite" className="mt-8 mb-6 grid">
        {testimonials.map((testimonial, index) => (
          <div
            key={labels[index]}
            className={clsx('col-start-1 row-start-1', index === current ? 'animate-appear' : 'invisible')}
          >
            <TestimonialQuote testimonial={testimonial} />
          </div>
        ))}
      </div>
      <SlideControls noun="testimonial" labels={labels} current={current} onChoose={setChosen} />
      {testimonials.some(({ sample }) => sample) && (
        <p className="mt-2 text-xs text-muted">{TESTIMONIALS_SECTION.sampleNote}</p>
      )}
    </section>
  );
}
