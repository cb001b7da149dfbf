import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { Section } from '../../content/article.ts';
import { BLOG_OPENING, GUIDE_PATHS, GUIDES, type GuidePath } from '../../content/guides/guides.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { StructuredData } from '../../ui/structured-data.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { Invitation } from './invitation.tsx';
import { PageIndex } from './page-index.tsx';
import { PageOpening } from './page-opening.tsx';
import { Chapter, Sections } from './sections.tsx';

export function BlogPage(): ReactElement {
  return (
    <>
      <PageOpening {...BLOG_OPENING} />
      <ul className="page grid gap-x-8 gap-y-14 pb-20 md:grid-cols-3 md:pb-28">
        {GUIDE_PATHS.map((path) => {
          const { eyebrow, title, lead, look } = GUIDES[path];
          return (
            <li key={path}>
              <Link to={path} className="group block">
                <LookImage look={look} alt="" sizes="(min-width: 48rem) 30vw, 90vw" className="w-full" />
                <p className="eyebrow mt-6 text-accent">{eyebrow}</p>
                <h2 className="headline mt-3 text-3xl group-hover:text-accent xl:text-4xl">{title}</h2>
                <p className="mt-3 leading-relaxed text-muted">{lead}</p>
              </Link>
            </li>
          );
        })}
      </ul>
      <Invitation />
    </>
  );
}

export function GuidePage({ path, sections }: { path: GuidePath; sections: Section[] }): ReactElement {
  const { name } = useSiteSettings().brand;
  const { title, lead } = GUIDES[path];
  const others = GUIDE_PATHS.filter((each) => each !== path).map((to) => ({ to, ...GUIDES[to] }));
  return (
    <>
      <StructuredData
        data={{
          '@type': 'Article',
          headline: title,
          description: lead,
          author: { '@type': 'Organization', name },
        }}
      />
      <article>
        <PageOpening {...GUIDES[path]} />
        <Sections sections={sections} />
      </article>
      <div className="page">
        <Chapter id="more" title="Read next">
          <PageIndex pages={others} />
        </Chapter>
      </div>
      <Invitation />
    </>
  );
}
