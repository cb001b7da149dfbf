import { toast } from 'sonner';
import type { Design } from '../domain/documents/design.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { attempt } from './attempt.ts';
import { designTitle } from './design-title.ts';

/** Long enough to reach the button by keyboard. */
const UNDO_MS = 15_000;

/** Deletes at once, and offers the way back. */
export async function removeDesign(store: LocalStore, design: Design): Promise<void> {
  await store.designs.remove(design.id);
  const restore = async (): Promise<void> => {
    await store.designs.restore(design);
    toast.success('Design restored');
  };
  toast('Design deleted', {
    description: designTitle(design),
    duration: UNDO_MS,
    action: { label: 'Undo', onClick: () => attempt(restore()) },
  });
}
