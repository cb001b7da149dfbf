import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { WHY_US } from '../../content/home.ts';
import { buttonClass } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';

export function WhyUs(): ReactElement {
  const { eyebrow, title, reasons, link } = WHY_US;
  return (
    <section data-tone="light" className="bg-linen py-16 md:py-24">
      <div className="page grid max-w-7xl items-center gap-x-16 gap-y-10 md:grid-cols-2 xl:gap-x-24">
        <LookImage look="gala-night" sizes="(min-width: 48rem) 34rem, 90vw" className="w-full" />
        <div>
          <SectionHeading eyebrow={eyebrow} title={title} />
          <ul className="mt-8 border-b border-rule">
            {reasons.map((reason) => (
              <li key={reason.title} className="border-t border-rule py-4.5">
                <h3 className="headline text-2xl">{reason.title}</h3>
                <p className="mt-1.5 text-sm leading-relaxed text-pretty text-muted">{reason.text}</p>
              </li>
            ))}
          </ul>
          <Link to="/craftsmanship" className={buttonClass('link', 'mt-6')}>
            {link}
          </Link>
        </div>
      </div>
    </section>
  );
}
