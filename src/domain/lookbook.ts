import type { Category, Gown } from './gown/gown.ts';

/** Where looks are shown: the gallery, and the home page's two tabs of spotlights. */
export const SHELVES = ['gallery', 'wedding', 'evening'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface LookTitle {
  name: string;
  /** The gown in a phrase. */
  line: string;
}

/** A look as a card shows it. */
export interface ShownLook extends LookTitle {
  id: string;
  category: Category;
  tags: readonly string[];
  usSize: number;
  /** Only a look that staff added carries its own. Null while it is Coming Soon. */
  gown?: Gown | null | undefined;
}

export interface AddedLook extends ShownLook {
  tags: string[];
  gown: Gown | null;
}

/** What staff have changed. A shelf is the ids of its looks, in order. */
export interface LookbookEdits extends Partial<Record<Shelf, string[]>> {
  titles?: Record<string, LookTitle>;
  added?: AddedLook[];
}
