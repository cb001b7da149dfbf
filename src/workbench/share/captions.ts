import { charactersOf } from '../../domain/characters.ts';
import { MAX_CAPTION_LENGTH } from '../../domain/documents/link.ts';
import type { Category } from '../../domain/gown/gown.ts';

export const SHARE_TITLES: Record<Category, string> = {
  wedding: 'My Dream Wedding Gown',
  evening: 'My Dream Evening Gown',
  cocktail: 'My Dream Cocktail Dress',
};

export const CAPTIONS = [
  'I designed this one myself, down to the last seam. ✨',
  'Is this the one? Be honest with me. 🤍',
  'From a daydream to a dress. What do you think?',
  'Not a stitch sewn yet, and I am already in love.',
  'I stopped looking for the perfect dress and drew it instead. ✨',
] as const;

/** One of the five at random, and never the one she has. */
export function anotherCaption(current: string): string {
  const others = CAPTIONS.filter((caption) => caption !== current);
  return others[Math.floor(Math.random() * others.length)] ?? current;
}

/**
 * Where to end what was just typed or pasted, which stops at `caret`, for the caption to fit. As with a
 * field's own `maxlength`, it is the new text that gives way, never what follows it.
 */
export function endThatFits(text: string, caret: number): number {
  const room = MAX_CAPTION_LENGTH - charactersOf(text.slice(caret)).length;
  return charactersOf(text.slice(0, caret), Math.max(0, room)).join('').length;
}
