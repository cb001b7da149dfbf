import { Link } from '@tanstack/react-router';
import { ArrowDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LandingWords } from '../../content/landing.ts';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { WaitlistForm } from './waitlist-form.tsx';

export function LandingHero({ words }: { words: LandingWords }): ReactElement {
  return (
    // It starts behind the bar, which is transparent on this page.
    <section id="join" className="on-dark -mt-bar bg-night pt-bar">
      <div className="page grid items-center gap-x-20 gap-y-8 pt-10 pb-6 lg:min-h-[min(100svh-5.5rem,60rem)] lg:grid-cols-[7fr_5fr] lg:py-10">
        <div>
          <p className="eyebrow text-gilt">{words.launch}</p>
          <h1 className="headline mt-4 text-5xl md:mt-6 md:text-7xl xl:text-[5.75rem]">
            See Yourself In Your <em className="whitespace-nowrap text-gilt">Dream Dress</em>
          </h1>
          <p className="mt-5 max-w-lg leading-relaxed text-paper/80 md:mt-7 md:text-lg">{words.lead}</p>
          <div className="mt-8 max-w-lg md:mt-10">
            <WaitlistForm source="hero" />
          </div>
          {words.offer && (
            <p className="mt-2 font-display text-xl text-balance lining-nums italic">{words.offer}</p>
          )}
        </div>
        <div className="grid justify-items-center gap-3">
          <LookImage
            look="royal-splendor"
            sizes="(min-width: 64rem) 32rem, 90vw"
            loading="eager"
            fetchPriority="high"
            className="w-full max-w-md rounded-t-full lg:max-w-[min((100svh-14rem)/1.5,32rem)] lg:min-w-72"
          />
          <Link
            to="."
            hash="video-section"
            aria-label="Watch the film"
            className="grid size-11 place-items-center transition-colors hover:text-gilt"
          >
            <ArrowDown aria-hidden className="size-5" />
          </Link>
        </div>
      </div>
    </section>
  );
}
