import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { guarantee } from '../../content/home.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';

export function Guarantee(): ReactElement {
  const { eyebrow, title, text, link } = guarantee(useSiteSettings());
  return (
    <section className="on-dark bg-night py-16 md:py-20">
      <div className="page grid max-w-7xl items-end gap-x-16 gap-y-6 md:grid-cols-2 xl:gap-x-24">
        <SectionHeading eyebrow={eyebrow} title={title} isOnDark />
        <div>
          <p className="max-w-md leading-relaxed text-pretty text-paper/80">{text}</p>
          <Link to="/satisfaction-guarantee" className={buttonClass('link', 'mt-3')}>
            {link}
          </Link>
        </div>
      </div>
    </section>
  );
}
