import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';

export function Hero(): ReactElement {
  return (
    // It starts behind the bar, which is transparent on this page.
    <section className="on-dark -mt-bar bg-night pt-bar">
      <div className="page grid items-center gap-10 pt-8 pb-14 lg:min-h-[min(100svh-var(--spacing-bar),60rem)] lg:grid-cols-[5fr_7fr] lg:gap-16 lg:pb-16">
        <div className="animate-rise">
          <p className="eyebrow text-gilt">Wedding · Evening · Cocktail</p>
          <h1 className="headline mt-4 text-5xl md:mt-6 md:text-7xl xl:text-[5.5rem]">
            See Yourself In Your <em className="whitespace-nowrap text-gilt">Dream Dress</em>
          </h1>
          <p className="mt-5 max-w-md leading-relaxed text-paper/80 md:mt-7 md:text-lg">
            Describe the gown you have always imagined, and see it on your own photo, front and back.
          </p>
          <div className="mt-7 flex flex-wrap items-center gap-x-7 gap-y-2 md:mt-10">
            <Link to="/design" className={buttonClass('light', 'max-sm:px-5')}>
              Start Designing <ArrowRight aria-hidden />
            </Link>
            <Link to="/" hash="how" className={buttonClass('link')}>
              See how it works
            </Link>
          </div>
        </div>
        <div className="grid grid-cols-[8fr_5fr] items-end gap-3 md:gap-5">
          <img
            src="/images/hero.webp"
            alt="A wedding gown drawn in the studio, from the front"
            width={640}
            height={960}
            fetchPriority="high"
            className="w-full rounded-t-full bg-muted"
          />
          <img
            src="/images/hero-back.webp"
            alt="The same gown from the back"
            width={640}
            height={960}
            className="w-full rounded-t-full bg-muted"
          />
        </div>
      </div>
    </section>
  );
}
