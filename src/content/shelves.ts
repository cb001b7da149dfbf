import type { LookbookEdits, Shelf, ShownLook } from '../domain/lookbook.ts';
import { LOOKS } from './gallery.ts';
import { COLLECTIONS } from './spotlights.ts';

export const STARTING_SHELVES: Record<Shelf, readonly string[]> = {
  gallery: LOOKS.map(({ id }) => id),
  wedding: COLLECTIONS[0].looks,
  evening: COLLECTIONS[1].looks,
};

export function everyLook({ added = [], titles }: LookbookEdits): ShownLook[] {
  return [...added, ...LOOKS].map((look) => ({ ...look, ...titles?.[look.id] }));
}

export function looksOn(shelf: Shelf, edits: LookbookEdits = {}): ShownLook[] {
  const looks = everyLook(edits);
  return (edits[shelf] ?? STARTING_SHELVES[shelf]).flatMap((id) => looks.filter((look) => look.id === id));
}
