import type { ReactElement } from 'react';
import type { Testimonial } from '../../domain/site-settings.ts';

export function TestimonialQuote({ testimonial }: { testimonial: Testimonial }): ReactElement {
  const { quote, attribution, rating, sample } = testimonial;
  return (
    <figure className="text-center">
      <p role="img" aria-label={`${rating} out of 5 stars`} className="tracking-[0.4em] text-accent">
        {'★'.repeat(rating)}
      </p>
      <blockquote className="headline mt-6 text-3xl leading-[1.15] italic md:text-5xl">“{quote}”</blockquote>
      <figcaption className="eyebrow mt-7 flex items-center justify-center gap-3 text-muted">
        {attribution}
        {sample && <span className="border border-edge px-2 py-1">Sample</span>}
      </figcaption>
    </figure>
  );
}
