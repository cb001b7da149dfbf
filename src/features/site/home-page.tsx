import type { ReactElement } from 'react';
import { PRICING_SECTION } from '../../content/home.ts';
import { FilmSection } from '../../workbench/site/film-section.tsx';
import { PlanTable } from '../../workbench/site/plan-table.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';
import { AboutUs } from './about-us.tsx';
import { BrideQuiz } from './bride-quiz.tsx';
import { Guarantee } from './guarantee.tsx';
import { Hero } from './hero.tsx';
import { HowItWorks } from './how-it-works.tsx';
import { Spotlights } from './spotlights.tsx';
import { Testimonials } from './testimonials.tsx';
import { WhyUs } from './why-us.tsx';

export function HomePage(): ReactElement {
  return (
    <>
      <Hero />
      <FilmSection />
      <HowItWorks />
      <AboutUs />
      <Testimonials />
      <WhyUs />
      <Guarantee />
      <Spotlights />
      <section id="pricing" data-tone="light" className="bg-linen py-16 md:py-28">
        <div className="page">
          <PlanTable>
            <div className="mb-9">
              <SectionHeading {...PRICING_SECTION} />
            </div>
          </PlanTable>
        </div>
      </section>
      <BrideQuiz />
    </>
  );
}
