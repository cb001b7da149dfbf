import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { about } from '../../content/home.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';

export function AboutUs(): ReactElement {
  const { eyebrow, title, paragraphs } = about(useSiteSettings());
  return (
    <section id="about" className="on-dark bg-night py-16 md:py-24">
      <div className="page grid max-w-7xl items-center gap-x-16 gap-y-10 md:grid-cols-2 xl:gap-x-24">
        <div>
          <SectionHeading eyebrow={eyebrow} title={title} isOnDark />
          {paragraphs.map((paragraph) => (
            <p key={paragraph} className="mt-6 max-w-md leading-relaxed text-pretty text-paper/80">
              {paragraph}
            </p>
          ))}
          <Link to="/about" className={buttonClass('link', 'mt-6')}>
            Our story
          </Link>
        </div>
        <LookImage
          look="royal-splendor"
          view="model-back"
          sizes="(min-width: 48rem) 34rem, 90vw"
          className="w-full"
        />
      </div>
    </section>
  );
}
