import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';

/** The way on, at the foot of a page. */
export function Invitation(): ReactElement {
  const { brand, launchMode } = useSiteSettings();
  const isLive = launchMode === 'live';
  return (
    <section className="bg-linen">
      <div className="page py-16 text-center md:py-24">
        <h2 className="headline text-4xl md:text-5xl">{brand.tagline}</h2>
        <div className="mt-8 flex flex-wrap items-center justify-center gap-x-8 gap-y-3">
          <Link to={isLive ? '/design' : '/waitlist'} className={buttonClass('solid')}>
            {isLive ? 'Start Designing' : 'Join the Waitlist'}
          </Link>
          <Link to="/contact" className={buttonClass('link')}>
            Ask us a question
          </Link>
        </div>
      </div>
    </section>
  );
}
