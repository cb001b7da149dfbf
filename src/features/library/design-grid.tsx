import type { ReactElement } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { DesignCard } from './design-card.tsx';
import { useHerPlace } from './her-place.ts';
import { usePages } from './use-pages.tsx';

/** When the card she is in leaves the list, the keyboard carries on from its neighbour, not from the top. */
function handFocusOn(card: HTMLLIElement): () => void {
  return () => {
    if (!card.contains(document.activeElement)) return;
    const neighbour = card.nextElementSibling ?? card.previousElementSibling;
    const next = neighbour?.querySelector('a') ?? card.closest('main')?.querySelector('h1');
    next?.focus({ preventScroll: true });
  };
}

export function DesignGrid({
  store,
  designs,
}: {
  store: LocalStore;
  designs: readonly Design[];
}): ReactElement {
  const { leftBy, leaveBy } = useHerPlace();
  const { shown, more } = usePages(
    designs,
    designs.findIndex(({ id }) => id === leftBy),
  );
  return (
    <>
      <ul
        aria-label="Designs"
        className="grid grid-cols-2 gap-x-4 gap-y-9 md:grid-cols-3 md:gap-x-7 md:gap-y-14 lg:grid-cols-4"
      >
        {shown.map((design) => (
          <li key={design.id} ref={handFocusOn} className="relative">
            <DesignCard store={store} design={design} wasOpen={design.id === leftBy} onOpen={leaveBy} />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
