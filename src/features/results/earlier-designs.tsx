import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { useDesign, useDesigns } from '../../local/hooks/use-designs.ts';
import { Button } from '../../ui/button.tsx';
import { day } from '../../ui/format.ts';
import { DesignPicture } from '../../workbench/design-picture.tsx';
import { designTitle } from '../../workbench/design-title.ts';
import { DeleteDesign } from './delete-design.tsx';

const PAGE_SIZE = 6;

/** The foot of the results page: the way to delete the design on show, then her others. */
export function EarlierDesigns({ shownId }: { shownId: string | undefined }): ReactElement {
  const shown = useDesign(shownId ?? '');
  return (
    <>
      {shown && (
        <div className="mt-4 flex justify-center md:justify-end">
          <DeleteDesign design={shown} look="link" />
        </div>
      )}
      <OtherDesigns shownId={shownId} />
    </>
  );
}

function OtherDesigns({ shownId }: { shownId: string | undefined }): ReactElement | null {
  const [limit, setLimit] = useState(PAGE_SIZE);
  // One may be the design on show, and one more tells us whether there are others.
  const loaded = useDesigns(limit + 2);
  // A longer list takes a moment to load, and the page must not collapse under her meanwhile.
  const [designs, setDesigns] = useState(loaded);
  if (loaded && loaded !== designs) setDesigns(loaded);

  const others = designs?.filter(({ id }) => id !== shownId) ?? [];
  if (others.length === 0) return null;

  return (
    <section aria-labelledby="other-designs" className="mt-8 border-t border-rule pt-10">
      <h2 id="other-designs" className="headline text-3xl">
        Your other designs
      </h2>
      <ul className="mt-6 grid grid-cols-2 gap-x-4 gap-y-7 sm:grid-cols-3 lg:grid-cols-6 lg:gap-x-5">
        {others.slice(0, limit).map((design) => (
          <li key={design.id} className="relative">
            <Link to="/design-results" search={{ design: design.id }} className="group block">
              <DesignPicture design={design} />
              <span className="headline mt-3 block text-xl wrap-anywhere group-hover:text-accent">
                {designTitle(design)}
              </span>
              <span className="mt-1 block text-xs text-muted">
                {day.format(design.createdAt)}
                {design.copyOf && ' · Rescued copy'}
              </span>
            </Link>
            <DeleteDesign design={design} look="icon" />
          </li>
        ))}
      </ul>
      {others.length > limit && (
        <Button look="outline" onClick={() => setLimit(limit + 2 * PAGE_SIZE)} className="mt-8">
          Show more
        </Button>
      )}
    </section>
  );
}
