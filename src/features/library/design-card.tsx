import { Link } from '@tanstack/react-router';
import { memo, type ReactElement } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { CATEGORY_OPTIONS } from '../../domain/gown/options/categories.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { day } from '../../ui/format.ts';
import { DesignPicture } from '../../workbench/design-picture.tsx';
import { designTitle } from '../../workbench/design-title.ts';
import { FavouriteButton } from '../../workbench/favourite/favourite-button.tsx';
import { DesignMenu } from './design-menu.tsx';

interface DesignCardProps {
  store: LocalStore;
  design: Design;
  /** She has just come back from it. */
  wasOpen: boolean;
  onOpen: (designId: string) => void;
}

function returnTo(link: HTMLElement | null): void {
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: 'center' });
}

export const DesignCard = memo(function DesignCard({
  store,
  design,
  wasOpen,
  onOpen,
}: DesignCardProps): ReactElement {
  const { gown } = currentVersion(design);
  return (
    <>
      <Link
        to="/design-results"
        search={{ design: design.id }}
        ref={wasOpen ? returnTo : undefined}
        onClick={() => onOpen(design.id)}
        className="group block"
      >
        <DesignPicture design={design} />
        <span className="headline mt-3.5 line-clamp-3 pr-9 pb-1 text-xl wrap-anywhere group-hover:text-accent md:text-2xl">
          {designTitle(design)}
        </span>
      </Link>
      <p className="mt-0.5 text-xs leading-relaxed text-muted">
        <span className="max-sm:hidden">{CATEGORY_OPTIONS[gown.category].label} · </span>
        {day.format(design.createdAt)}
        {design.copyOf && ' · Rescued copy'}
      </p>
      {/* The picture's own shape, so that the controls keep their places however long the name is. */}
      <div className="pointer-events-none absolute inset-x-0 top-0 aspect-2/3 *:pointer-events-auto">
        <FavouriteButton
          store={store}
          design={design}
          className="absolute top-0.5 right-0.5 rounded-full border-4 border-transparent bg-paper/90 bg-clip-padding hover:bg-paper!"
        />
        <div className="absolute top-full -right-2.5 mt-1">
          <DesignMenu store={store} design={design} />
        </div>
      </div>
    </>
  );
});
