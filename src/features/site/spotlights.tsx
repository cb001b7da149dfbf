import { Link } from '@tanstack/react-router';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { SPOTLIGHTS_SECTION } from '../../content/home.ts';
import { COLLECTIONS, type Collection, looksOn } from '../../content/spotlights.ts';
import type { ShownLook } from '../../domain/lookbook.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';
import { SpotlightCard } from './spotlight-card.tsx';

const tabId = ({ id }: Collection): string => `spotlights-${id}`;

export function Spotlights(): ReactElement {
  const [open, setOpen] = useState(COLLECTIONS[0]);
  const looks = looksOn(open.id, useSiteSettings().lookbook);

  function moveBetweenTabs(event: KeyboardEvent): void {
    const [first, last] = COLLECTIONS;
    const other = open === first ? last : first;
    const next = { ArrowLeft: other, ArrowRight: other, Home: first, End: last }[event.key];
    if (!next) return;
    event.preventDefault();
    setOpen(next);
    document.getElementById(tabId(next))?.focus();
  }

  return (
    <section id="product-spotlights" data-tone="light" className="page py-16 md:py-28">
      <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-6">
        <SectionHeading {...SPOTLIGHTS_SECTION} />
        <div role="tablist" aria-label="Collections" onKeyDown={moveBetweenTabs} className="flex gap-7">
          {COLLECTIONS.map((collection) => (
            <button
              key={collection.id}
              id={tabId(collection)}
              type="button"
              role="tab"
              aria-selected={collection === open}
              aria-controls="spotlights"
              tabIndex={collection === open ? 0 : -1}
              onClick={() => setOpen(collection)}
              className="eyebrow min-h-11 border-b border-transparent text-muted transition-colors hover:text-ink aria-selected:border-ink aria-selected:text-ink"
            >
              {collection.label}
            </button>
          ))}
        </div>
      </div>
      <div id="spotlights" role="tabpanel" aria-labelledby={tabId(open)} className="mt-8 md:mt-12">
        {looks.length > 0 ? (
          <Cards key={open.id} looks={looks} />
        ) : (
          <p className="headline py-16 text-center text-3xl italic">Coming Soon</p>
        )}
      </div>
      <p className="mt-10 text-center md:mt-14">
        <Link to="/gallery" className={buttonClass('outline')}>
          {SPOTLIGHTS_SECTION.link}
        </Link>
      </p>
    </section>
  );
}

function Cards({ looks }: { looks: ShownLook[] }): ReactElement {
  const [views, setViews] = useState<Partial<Record<string, number>>>({});
  return (
    <ul className="relative grid gap-x-4 gap-y-12 max-sm:-mx-(--gutter) max-sm:snap-x max-sm:snap-mandatory max-sm:scroll-px-(--gutter) max-sm:auto-cols-[78vw] max-sm:grid-flow-col max-sm:overflow-x-auto max-sm:px-(--gutter) max-sm:pb-3 sm:grid-cols-2 lg:grid-cols-4 xl:gap-x-5">
      {looks.map((look) => (
        <SpotlightCard
          key={look.id}
          look={look}
          view={views[look.id] ?? 0}
          onView={(view) => setViews((all) => ({ ...all, [look.id]: view }))}
          // Under a finger only one card is active, and the others turn back to their fronts.
          onTouch={() => setViews((all) => ({ [look.id]: all[look.id] }))}
        />
      ))}
    </ul>
  );
}
