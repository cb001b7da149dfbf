import type { LookbookEdits, Shelf, ShownLook } from '../domain/lookbook.ts';
import { LOOKS, type LookId } from './gallery.ts';

export interface Collection {
  id: 'wedding' | 'evening';
  label: string;
  looks: readonly LookId[];
}

export const COLLECTIONS: readonly [Collection, Collection] = [
  {
    id: 'wedding',
    label: 'Wedding Dresses',
    looks: [
      'classic-elegance',
      'modern-romance',
      'bohemian-dream',
      'royal-splendor',
      'minimalist-chic',
      'vintage-charm',
      'garden-party',
      'timeless-beauty',
    ],
  },
  {
    id: 'evening',
    label: 'Evening Dresses',
    looks: [
      'midnight-glamour',
      'red-carpet-ready',
      'cocktail-hour',
      'gala-night',
      'city-lights',
      'sunset-soiree',
      'art-deco',
      'hollywood-glam',
    ],
  },
];

export const SPOTLIGHT_VIEWS = ['front', 'back', 'model'] as const;
export type SpotlightView = (typeof SPOTLIGHT_VIEWS)[number];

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
