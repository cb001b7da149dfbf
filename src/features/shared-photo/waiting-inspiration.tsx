import { type ReactElement, useEffect, useState } from 'react';
import { useDraft } from '../../local/hooks/use-draft.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { currentOwner } from '../../local/saved/saved-record.ts';
import { sharedInspiration } from '../../local/saved/shared-inspiration.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { StoredImage } from '../../workbench/stored-image.tsx';
import { inspiredBy, isAtStyleStep } from './receive-photos.ts';

/**
 * Choosing a wearer starts a draft's style afresh, which would drop a photo that she shared first. So it waits
 * here, in sight, and is put to use when she reaches the style step.
 */
export function WaitingInspiration(): ReactElement | null {
  const store = useStore();
  const draft = useDraft()?.draft;
  const [waiting, setWaiting] = useState<{ store: LocalStore; photos: string[] } | null>(null);
  const photos = waiting?.store === store ? waiting?.photos : undefined;
  const atStyleStep = draft !== undefined && isAtStyleStep(draft);

  useEffect(() => {
    if (!store) return;
    void sharedInspiration.restore(currentOwner()).then((saved) => saved && setWaiting({ store, ...saved }));
  }, [store]);

  useEffect(() => {
    if (!store || !photos || !atStyleStep) return;
    store.draft.update({ ...inspiredBy(store.draft.value, photos), method: 'inspiration' });
    setWaiting(null);
    void sharedInspiration.clear(currentOwner());
  }, [store, photos, atStyleStep]);

  if (!store || !draft || !photos?.[0] || atStyleStep) return null;

  function remove(): void {
    const inspirationPhotos = draft?.inspirationPhotos.filter((hash) => !photos?.includes(hash));
    store?.draft.update({ inspirationPhotos });
    setWaiting(null);
    void sharedInspiration.clear(currentOwner());
  }

  return (
    <aside aria-label="Shared inspiration" className="bg-linen">
      <div className="page flex items-center gap-4 py-3 text-sm leading-snug md:justify-center">
        <span className="h-14 w-11 shrink-0 overflow-hidden">
          <StoredImage hash={photos[0]} alt="" thumbnail />
        </span>
        <p>Your inspiration is saved. First, show us who will wear the gown and choose a category.</p>
        <Button look="link" onClick={remove} className="shrink-0">
          Remove
        </Button>
      </div>
    </aside>
  );
}
