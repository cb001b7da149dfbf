import type { Shelf, ShownLook } from '../domain/lookbook.ts';
import { COLLECTIONS } from './spotlights.ts';

/** The gallery shows only gowns. A spotlight needs a front and a back, which not all of the house's own looks have. */
export function suitsShelf({ id, gown }: ShownLook, shelf: Shelf): boolean {
  if (shelf === 'gallery') return gown !== null;
  return gown !== undefined || COLLECTIONS.some(({ looks }) => looks.some((each) => each === id));
}
