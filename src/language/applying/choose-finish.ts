import type { Finish } from '../../domain/gown/choices.ts';
import { colourNamed } from '../../domain/gown/colours.ts';
import type { Category } from '../../domain/gown/gown.ts';
import { type Wish, wishesOfType } from '../wishes.ts';
import { chooseColour } from './choose-colour.ts';
import { chooseTrims } from './choose-trims.ts';

/** `wishes` are weakest first. A pattern stands in for the colour, so a new colour ends it. */
export function chooseFinish(wishes: readonly Wish[], category: Category, now?: Finish): Finish {
  const colour = chooseColour(wishes, category, now?.colour);
  const lining = wishesOfType(wishes, 'lining').at(-1);
  const keepsPattern = colour.hex === now?.colour.hex && wishesOfType(wishes, 'no-pattern').length === 0;
  return {
    colour,
    trims: chooseTrims(wishes, now?.trims),
    lining: lining ? lining.name && colourNamed(lining.name) : now?.lining,
    pattern: keepsPattern ? now.pattern : undefined,
  };
}
