import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { landingWords } from '../../content/landing.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { useCurrency } from '../../workbench/currency/use-currency.ts';
import { FilmSection } from '../../workbench/site/film-section.tsx';
import { SocialLinks } from '../../workbench/social/social-links.tsx';
import { LandingHero } from './landing-hero.tsx';
import { Lookbook } from './lookbook.tsx';
import { About, HowItWorks } from './story.tsx';
import { Voices } from './voices.tsx';
import { WaitlistForm } from './waitlist-form.tsx';

export function LandingPage(): ReactElement {
  const settings = useSiteSettings();
  const words = landingWords(settings, useCurrency().format);
  return (
    <>
      <LandingHero words={words} />
      <FilmSection />
      <About {...words.about} />
      <HowItWorks {...words.how} />
      <Lookbook />
      <Voices />
      <section className="on-dark bg-night">
        <div className="page py-24 text-center md:py-36">
          <p className="eyebrow text-gilt">{words.launch}</p>
          <h2 className="headline mt-4 text-5xl md:text-7xl">{words.closing}</h2>
          {words.offer && (
            <p className="mt-5 leading-relaxed text-balance text-paper/80 md:text-lg">{words.offer}</p>
          )}
          <div className="mx-auto mt-10 max-w-lg">
            <WaitlistForm source="closing" />
          </div>
          <Link to="/privacy-policy" className={buttonClass('link', 'text-paper/80')}>
            How we keep your address
          </Link>
        </div>
      </section>
      {settings.socialLinks.length > 0 && (
        <section data-tone="light">
          <div className="page py-16 text-center md:py-20">
            <h2 className="headline text-3xl md:text-4xl">Follow Our Journey</h2>
            <SocialLinks className="-mx-2 mt-6 justify-center" />
          </div>
        </section>
      )}
    </>
  );
}
