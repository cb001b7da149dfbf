import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { TAGS, TYPES } from '../../content/gallery.ts';
import { GALLERY_PAGE } from '../../content/gallery-page.ts';
import { looksOn } from '../../content/spotlights.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { LookCard } from '../../workbench/site/look-card.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { FilterLinks } from './filter-links.tsx';
import type { GallerySearch } from './gallery-search.ts';

/** As many as the first screen can show. */
const FETCHED_AT_ONCE = 4;

/** A filter that we don't have is no filter. */
function known<Key extends string>(labels: Record<Key, string>, value: unknown): Key | undefined {
  const word = typeof value === 'string' && value.toLowerCase();
  return (Object.keys(labels) as Key[]).find((key) => key === word);
}

export function GalleryPage({ search }: { search: GallerySearch }): ReactElement {
  const filters = { type: known(TYPES, search.type), tag: known(TAGS, search.tag) };
  const { type, tag } = filters;
  const looks = looksOn('gallery', useSiteSettings().lookbook).filter(
    ({ category, tags }) => (!type || category === type) && (!tag || tags.includes(tag)),
  );

  return (
    <div className="page pb-20 md:pb-28">
      <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-2 py-6 md:py-8">
        <h1 tabIndex={-1} className="headline text-4xl md:text-6xl">
          {GALLERY_PAGE.title}
        </h1>
        <p className="max-w-md text-sm leading-relaxed text-pretty text-muted">{GALLERY_PAGE.lead}</p>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-10 border-y border-rule">
        <FilterLinks name="type" all="All gowns" labels={TYPES} filters={filters} />
        <FilterLinks name="tag" all="Any style" labels={TAGS} filters={filters} />
      </div>
      <h2 aria-live="polite" className="eyebrow py-4 text-muted">
        {countOf(looks.length, 'gown')}
        {tag && ` · ${TAGS[tag]}`}
      </h2>
      {looks.length === 0 && <NoGowns />}
      <ul className="grid gap-x-5 gap-y-12 sm:grid-cols-2 lg:grid-cols-3 xl:grid-cols-4">
        {looks.map((look, index) => (
          <LookCard
            key={look.id}
            look={look}
            note={<p className="mt-1 text-xs text-muted">Shown in US size {look.usSize}</p>}
          >
            <LookImage
              look={look}
              sizes="(min-width: 80rem) 22vw, (min-width: 64rem) 30vw, (min-width: 40rem) 45vw, 90vw"
              loading={index < FETCHED_AT_ONCE ? 'eager' : 'lazy'}
              className="size-full"
            />
          </LookCard>
        ))}
      </ul>
    </div>
  );
}

function NoGowns(): ReactElement {
  const { title, text } = GALLERY_PAGE.empty;
  return (
    <div className="py-16 text-center">
      <p className="headline text-4xl">{title}</p>
      <p className="mt-3 text-pretty text-muted">{text}</p>
      <div className="mt-7 flex flex-wrap justify-center gap-x-7 gap-y-2">
        <Link to="/design" className={buttonClass('solid')}>
          Design your own
        </Link>
        <Link to="/gallery" className={buttonClass('link')}>
          Show every gown
        </Link>
      </div>
    </div>
  );
}
