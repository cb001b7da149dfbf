import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { toast } from 'sonner';
import type { Design } from '../../domain/documents/design.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { IconAction, type IconActionLook } from '../../ui/icon-action.tsx';

interface FavouriteButtonProps extends IconActionLook {
  store: LocalStore;
  design: Design;
}

export function FavouriteButton({ store, design, look, className }: FavouriteButtonProps): ReactElement {
  // What she last asked for, shown until the design says so too or the write fails.
  const [wish, setWish] = useState<{ designId: string; favourite: boolean; saved: boolean } | null>(null);
  if (wish && (wish.designId !== design.id || (wish.saved && wish.favourite === design.favourite)))
    setWish(null);
  const isFavourite = wish?.favourite ?? design.favourite;
  const writes = useRef(Promise.resolve());

  function toggle(): void {
    const asked = { designId: design.id, favourite: !isFavourite, saved: false };
    setWish(asked);
    // In turn, so that of two quick presses the second is the one that holds.
    writes.current = writes.current.then(async () => {
      const saved = await saveFavourite(store, design, asked.favourite);
      const outcome = saved ? { ...asked, saved } : null;
      setWish((latest) => (latest === asked ? outcome : latest));
    });
  }

  return (
    <IconAction
      icon={Heart}
      label="Favorite"
      look={look}
      aria-pressed={isFavourite}
      onClick={toggle}
      className={clsx('aria-pressed:[&_svg]:fill-current', className)}
    />
  );
}

async function saveFavourite(store: LocalStore, { id }: Design, favourite: boolean): Promise<boolean> {
  // One toast stands for all, or a run of hearts would bury a phone's screen.
  const options = { id: 'favourite' };
  try {
    await store.designs.update(id, { favourite });
    toast.success(favourite ? 'Added to favorites' : 'Removed from favorites', options);
    return true;
  } catch (error) {
    console.error(error);
    toast.error(favourite ? 'Failed to save favorite' : 'Failed to update favorite status', options);
    return false;
  }
}
