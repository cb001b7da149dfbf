import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { Hero } from './hero.tsx';
import { HowItWorks } from './how-it-works.tsx';
import { Occasions } from './occasions.tsx';

export function HomePage(): ReactElement {
  usePageTitle('See Yourself In Your Dream Dress');
  return (
    <>
      <Hero />
      <HowItWorks />
      <Occasions />
      <section className="page py-20 text-center md:py-32">
        <h2 className="headline mx-auto max-w-3xl text-4xl md:text-6xl">
          Before the silk is cut, <em>there is a first fitting</em>
        </h2>
        <p className="mx-auto mt-6 max-w-lg leading-relaxed text-pretty text-muted">
          A couturier makes a trial garment so that you can see the gown before it exists. Yours begins with a
          photo and a sentence.
        </p>
        <Link to="/design" className={buttonClass('solid', 'mt-9')}>
          Design your gown <ArrowRight aria-hidden />
        </Link>
      </section>
    </>
  );
}
