import { colourNamed } from './colours.ts';
import { USUAL_COLOURS } from './conventions.ts';
import type { Category, Gown } from './gown.ts';
import { gownFromBrief } from './resolve-gown.ts';

/** The gown we would make if she told us nothing but the occasion. */
export function defaultGown(category: Category): Gown {
  const colour = colourNamed(USUAL_COLOURS[category][0]);
  return gownFromBrief({ chosen: { category } }, { colour, trims: [] }).gown;
}
