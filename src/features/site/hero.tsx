import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { HERO } from '../../content/home.ts';
import { buttonClass } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { DesignCounter } from './design-counter.tsx';
import { SeeHowItWorks } from './start-actions.tsx';

export function Hero(): ReactElement {
  return (
    // It starts behind the bar, which is transparent on this page.
    <section className="on-dark -mt-bar overflow-hidden bg-night pt-bar">
      <div className="page grid items-center md:grid-cols-2 md:gap-10 md:py-8 lg:min-h-[min(100svh-var(--announcement,0px)-var(--spacing-bar),60rem)] lg:grid-cols-[5fr_8fr] lg:gap-12">
        <div className="relative grid items-end max-md:-mx-(--gutter) md:order-last lg:grid-cols-[8fr_5fr] lg:gap-5">
          <LookImage
            look="classic-elegance"
            view="model-back"
            sizes="(min-width: 64rem) 34vw, (min-width: 48rem) 50vw, 100vw"
            loading="eager"
            fetchPriority="high"
            className="w-full max-md:max-h-[60svh] max-md:object-top md:rounded-t-full"
          />
          <LookImage
            look="classic-elegance"
            alt={HERO.frontAlt}
            sizes="22vw"
            className="w-full rounded-t-full max-lg:hidden"
          />
          <div className="absolute inset-0 bg-[linear-gradient(transparent_68%,var(--color-night)_96%)] md:hidden" />
        </div>
        <div className="relative max-md:-mt-6 max-md:pb-12">
          <p className="eyebrow text-gilt max-md:hidden">{HERO.eyebrow}</p>
          <h1 tabIndex={-1} className="headline text-[2.625rem] md:mt-6 md:text-6xl xl:text-[5.25rem]">
            {HERO.title[0]} <em className="whitespace-nowrap text-gilt">{HERO.title[1]}</em>
          </h1>
          <p className="mt-4 max-w-md leading-relaxed text-paper/80 md:mt-7 md:text-lg">{HERO.lead}</p>
          <div className="mt-6 flex flex-wrap items-center gap-x-6 gap-y-2 md:mt-10">
            <Link to="/design" className={buttonClass('light', 'max-sm:px-5')}>
              Start Designing <ArrowRight aria-hidden />
            </Link>
            <SeeHowItWorks />
          </div>
          <DesignCounter />
        </div>
      </div>
    </section>
  );
}
